#!/usr/bin/env python
from wordded.cli import main

if __name__ == "__main__":
    main()
