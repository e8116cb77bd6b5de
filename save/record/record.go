// Package record reads and writes the text of a game's record.
package record

import "bergerie/save"

// The types of a record.
type (
	Record   = save.Record
	Seat     = save.Seat
	Comment  = save.Comment
	Identity = save.Identity
)

// The functions on records.
var (
	Parse         = save.Parse
	NewID         = save.NewID
	FoldName      = save.FoldName
	DefaultNumber = save.DefaultNumber
)
