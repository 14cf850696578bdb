"""The chronicle's page, which also reads the posts and rounds that its entries stand for."""
