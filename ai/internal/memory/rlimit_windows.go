package memory

// resourceLimits returns no limits, since Windows has no ulimit.
func resourceLimits() (data, address, stack int64) { return unlimited, unlimited, unlimited }
