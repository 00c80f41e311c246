"""Staff run a pilot; testers are dealt its rounds and say what they thought."""
