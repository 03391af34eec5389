"""The Knights of Tékazara: the board, its terrain, the rules, standing orders and the computer players."""
