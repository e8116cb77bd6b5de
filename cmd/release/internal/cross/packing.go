package cross

import (
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// The collector's lock-free lists pack an address and a counter into 64 bits, and libgo gives the address 48 of them. Recent SPARC
// processors have addresses of 56 bits, so on them it crashes with "lfstack.push invalid packing". The counter is left 11 bits,
// one more than libgo gives it on AIX. On Solaris it already extends the sign, for the addresses of older processors.
const (
	packingFile   = "libgo/go/runtime/lfstack_64bit.go"
	narrowPacking = "\n\taddrBits = 48\n"
	widePacking   = "\n\taddrBits = 56\n"
)

// widenPacking changes the sources of GCC.
func widenPacking(sources string) error {
	path := filepath.Join(sources, packingFile)
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	text := strings.Replace(string(content), narrowPacking, widePacking, 1)
	if !strings.Contains(text, widePacking) {
		return errors.New(packingFile + " has changed: it does not set addrBits to 48")
	}
	if err := os.WriteFile(path+".new", []byte(text), 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

// checkPacking finds, in the function that has crashed, the shift that leaves an address its 56 bits.
func checkPacking(program *elf.File) (string, error) {
	const function, wideShift, narrowShift = "runtime.lfstack.push", 64 - 56, 64 - 48
	code, err := contentOf(program, function)
	if err != nil {
		return "", err
	}
	shifts := map[uint32]bool{}
	for ; len(code) >= 4; code = code[4:] {
		// These bits are those of sllx with a constant, which is in the last six.
		const fixedBits, shiftLeft, countBits = 0xc1f83000, 0x81283000, 0x3f
		if instruction := binary.BigEndian.Uint32(code); instruction&fixedBits == shiftLeft {
			shifts[instruction&countBits] = true
		}
	}
	if !shifts[wideShift] || shifts[narrowShift] {
		return "", fmt.Errorf("its %s does not take addresses of 56 bits, so it could crash with \"invalid packing\"", function)
	}
	return function + " takes addresses of 56 bits", nil
}
