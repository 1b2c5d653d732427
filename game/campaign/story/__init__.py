"""Tales and endings, as a writer composes them. docs/story.md lists the words."""
