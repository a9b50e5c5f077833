"""Events into sentences, rules into explanations, typed words into moves."""
