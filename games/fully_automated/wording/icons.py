"""The icon of each piece, gesture and phase."""

COINS, ROBOT, JOB, BOSS, RENT = "circle-multiple", "robot", "briefcase", "factory", "home"
WORKER, WORKERS, FUND = "account", "account-group", "bank"
STRESSED, WELL, OUT, HOLIDAY = "emoticon-sad", "emoticon-happy", "skull", "beach"
LIGHTNING, PIG, STRIKE, VOTE = "lightning-bolt", "pig", "bullhorn", "vote"
NIGHT, MORNING, WARNING, SECRET = "weather-night", "white-balance-sunny", "alert", "eye"
GESTURES = {"work": "hand-back-right", "fist": "arm-flex", "thumb": "thumb-up"}
