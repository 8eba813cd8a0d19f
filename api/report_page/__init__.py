"""The report's page: whose flights it shows, their statistics, and its figures."""
