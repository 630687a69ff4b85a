"""Mode `marathon`: boards that grow, and one store of moves for them all."""
