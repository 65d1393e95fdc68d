# Turns lines that version 1.2 printed into today's. README lists each change under UPGRADING.

# A stop of the journey goes by its number on the map, and has no row in the scores.
s/: Hideout 1/: 1 The Fox Den/
s/: Hideout 2/: 3 The Steamer/
s/: Hideout 4/: 7 The Shy Gate/
/^Hide and Seek: Hideout 5$/d
/^Hideout [0-9]/d

# A gap is no tile, and so is never turned.
s/^Turned 22 tiles/Turned 8 tiles/
s/^a1 gap, \(.*\), k1 gap$/\1/
/^e[4-7] to g[4-7] gap$/d
