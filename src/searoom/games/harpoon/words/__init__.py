"""The wording of Harpoon: names, the log and the questions."""
