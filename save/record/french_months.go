package record

import "strings"

// frenchMonths works on upper case. Package time takes a month's name in any case.
var frenchMonths = strings.NewReplacer("JANVIER", "JAN", "FÉVRIER", "FEB", "FEVRIER", "FEB", "MARS", "MAR", "AVRIL", "APR", "MAI", "MAY",
	"JUIN", "JUN", "JUILLET", "JUL", "AOÛT", "AUG", "AOUT", "AUG", "SEPTEMBRE", "SEP", "OCTOBRE", "OCT", "NOVEMBRE", "NOV",
	"DÉCEMBRE", "DEC", "DECEMBRE", "DEC", "1ER ", "1 ")
