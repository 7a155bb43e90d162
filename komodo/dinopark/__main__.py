from komodo.dinopark.cli import main

raise SystemExit(main())
