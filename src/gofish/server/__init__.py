"""The table server: it alone holds the games, and sends each page only what its seat may see."""
