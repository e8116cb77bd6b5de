// Package group pauses or ends an outside program together with the processes that it has started.
package group
