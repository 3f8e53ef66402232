from searoom.cli import main

main()
