package crosstest

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
)

// Object describes an ELF file.
type Object struct {
	Machine     elf.Machine
	Interpreter string
	Libraries   []string
	// Exports and Imports are dynamic symbols.
	Exports, Imports []string
	// Symbol, a function or a variable, has Content.
	Symbol  string
	Content []byte
}

// Library returns a library for SPARC that exports some symbols.
func Library(exports ...string) []byte {
	return Object{Machine: elf.EM_SPARCV9, Exports: exports}.Bytes()
}

// BigEndian returns the bytes of some values of fixed sizes.
func BigEndian(values ...interface{}) []byte {
	var out bytes.Buffer
	for _, value := range values {
		if err := binary.Write(&out, binary.BigEndian, value); err != nil {
			panic(err)
		}
	}
	return out.Bytes()
}

// stringTable holds names, each ended by a zero.
type stringTable struct{ bytes.Buffer }

func (t *stringTable) add(name string) uint32 {
	offset := t.Len()
	t.WriteString(name + "\x00")
	return uint32(offset)
}

// Bytes returns the file, of 64 bits and big-endian.
func (o Object) Bytes() []byte {
	const text, names = 1, 2
	var table stringTable
	table.add("")
	global := elf.ST_INFO(elf.STB_GLOBAL, elf.STT_FUNC)
	symbols := BigEndian(elf.Sym64{}, elf.Sym64{Name: table.add(o.Symbol), Info: global, Shndx: text, Size: uint64(len(o.Content))})
	dynamicSymbols, dynamic := BigEndian(elf.Sym64{}), []byte{}
	for _, name := range o.Exports {
		dynamicSymbols = append(dynamicSymbols, BigEndian(elf.Sym64{Name: table.add(name), Info: global, Shndx: text})...)
	}
	for _, name := range o.Imports {
		dynamicSymbols = append(dynamicSymbols, BigEndian(elf.Sym64{Name: table.add(name), Info: global})...)
	}
	for _, name := range o.Libraries {
		dynamic = append(dynamic, BigEndian(elf.Dyn64{Tag: int64(elf.DT_NEEDED), Val: uint64(table.add(name))})...)
	}
	sections := []elf.Section64{
		{},
		{Name: table.add(".debug_info"), Type: uint32(elf.SHT_PROGBITS)},
		{Name: table.add(".strtab"), Type: uint32(elf.SHT_STRTAB)},
		{Name: table.add(".symtab"), Type: uint32(elf.SHT_SYMTAB), Link: names},
		{Name: table.add(".dynsym"), Type: uint32(elf.SHT_DYNSYM), Link: names},
		{Name: table.add(".dynamic"), Type: uint32(elf.SHT_DYNAMIC), Link: names},
	}
	const headerSize, segmentSize, sectionSize = 64, 56, 64
	body := []byte(o.Interpreter + "\x00")
	segment := elf.Prog64{Type: uint32(elf.PT_INTERP), Off: headerSize + segmentSize, Filesz: uint64(len(body))}
	for i, content := range [][]byte{nil, o.Content, table.Bytes(), symbols, dynamicSymbols, dynamic} {
		sections[i].Off, sections[i].Size = segment.Off+uint64(len(body)), uint64(len(content))
		body = append(body, content...)
	}
	header := elf.Header64{
		Ident: [elf.EI_NIDENT]byte{0x7f, 'E', 'L', 'F', byte(elf.ELFCLASS64), byte(elf.ELFDATA2MSB), 1},
		Type:  uint16(elf.ET_EXEC), Machine: uint16(o.Machine), Version: 1, Ehsize: headerSize,
		Phoff: headerSize, Phentsize: segmentSize, Phnum: 1,
		Shoff: segment.Off + uint64(len(body)), Shentsize: sectionSize, Shnum: uint16(len(sections)), Shstrndx: names,
	}
	return BigEndian(header, segment, body, sections)
}
