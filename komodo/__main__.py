from komodo.cli import main

raise SystemExit(main())
