package pipe

import "time"

// End says that the program has ended. A pipe has no deadlines here, so reading is cut off a second later.
func (r *Reader) End() { time.AfterFunc(time.Second, func() { _ = r.file.Close() }) }

func (r *Reader) Read(buffer []byte) (int, error) { return r.file.Read(buffer) }
