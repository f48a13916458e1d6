"""Tables, migrations, queries and the audit chain."""
