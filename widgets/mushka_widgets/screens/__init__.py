"""What the learner and the teacher see. Each is a `Screen`, and knows no host."""
