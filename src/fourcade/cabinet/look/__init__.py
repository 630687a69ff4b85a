"""The look: colours, text, art and effects."""
