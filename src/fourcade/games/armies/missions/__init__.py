"""Mode `missions`: twelve battles for one player, each with a goal of its own."""
