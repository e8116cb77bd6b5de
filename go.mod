module bergerie

go 1.18

require (
	github.com/gdamore/tcell/v2 v2.8.1
	github.com/mattn/go-runewidth v0.0.16
	github.com/rivo/tview v0.42.0
	github.com/rivo/uniseg v0.4.7
	github.com/spf13/cobra v1.10.2
	golang.org/x/term v0.29.0
	pgregory.net/rapid v1.2.0
)

require github.com/adrg/xdg v0.5.3

require github.com/kballard/go-shellquote v0.0.0-20180428030007-95032a82bc51

require github.com/creack/pty v1.1.24

require (
	github.com/elastic/go-seccomp-bpf v1.4.0
	github.com/pbnjay/memory v0.0.0-20210728143218-7b4eea64cf58
	golang.org/x/net v0.25.0
)

require go.uber.org/automaxprocs v1.5.3

require (
	github.com/gdamore/encoding v1.0.1 // indirect
	github.com/inconshreveable/mousetrap v1.1.0 // indirect
	github.com/lucasb-eyer/go-colorful v1.4.1
	github.com/spf13/pflag v1.0.9
	golang.org/x/sys v0.30.0
	golang.org/x/text v0.22.0
)
