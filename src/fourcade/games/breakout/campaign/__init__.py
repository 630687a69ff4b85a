"""Mode `campaign`: level sets, with every brick and drop."""
