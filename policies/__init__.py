"""Pure decisions about orders and money: no I/O and no clock."""
