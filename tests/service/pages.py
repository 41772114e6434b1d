from contextlib import aclosing, asynccontextmanager


@asynccontextmanager
async def opened(tables, table, token):
    """A page that follows a table for as long as the block lasts. Gives its first view."""
    async with aclosing(tables.follow(table, token, 3600)) as views:
        yield await anext(views)
