"""The command line. It puts the commands together, and hands the cabinet its list of games."""
