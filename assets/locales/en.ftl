### Notation stands between backticks, which the page shows as code, laid out left to right.

## Labels

label-name = Nard
label-title = Nard: dice and exact odds
label-other-language = العربية
label-help = Help
label-expression = Dice expression
label-clear-field = Clear the field
label-examples = Examples
label-fixes = Suggested fixes
label-more = More
label-less = Less
label-odds = Odds
label-target = Target number
label-target-lower = Lower the target
label-target-raise = Raise the target
label-chance-of-at-least = Chance of at least
label-chance-to-pass = Chance to pass
label-mode = Mode
label-normal = Normal
label-advantage = Advantage
label-disadvantage = Disadvantage
label-mean-of = mean { $mean }
label-points = { $points } pts
label-best-of-two = better of two
label-worst-of-two = worse of two
label-one-roll = one roll
label-chart = Chart of the distribution. The table below has the same figures.
label-chart-hint = Tap the chart for a value
label-curve = The chart shows
label-overlay = All three modes
label-exactly = Exactly
label-at-least = At least
label-at-most = At most
label-chances-for = Chances for { $target }
label-one-in = One in
label-one-in-n = 1 in { $n }
label-outcomes = Outcomes
label-outcome = Outcome
label-rolls-compared = The rolls compared
label-roll-noun = Roll
label-beats = `{ $first }` beats `{ $second }`
label-tie = They tie
label-statistics = Statistics
label-min = Minimum
label-max = Maximum
label-mean = Mean
label-deviation = Standard deviation
label-combinations = Combinations
label-distribution = Every total
label-total = Total
label-ways = Ways
label-chance = Chance
label-remainder = Remainder
label-remainder-of = Remainder, totals `{ $totals }`
label-comparison = The three modes, for each target
label-target-short = Target
label-swing = Swing (points)
label-previous-page = Previous
label-next-page = Next
label-page = Page { $number } of { $count }
label-export = Export
label-copy = Copy
label-save-text = Text
label-save-csv = CSV
label-save-json = JSON
label-save-as = Save as { $format }
label-roll = Roll
label-roll-advantage = Roll with advantage
label-roll-disadvantage = Roll with disadvantage
label-last-roll = Last roll
label-history = Earlier rolls
label-clear-history = Clear the list
label-show-more = Show more
label-retry = Try again
label-dismiss = Dismiss
label-whole-roll = Show the whole roll
label-ways-out-of = Ways are counted out of `{ $all }`.
label-menu = Menu
label-update = Update
label-keypad = Dice keypad
label-key-delete = Delete
label-undo = Undo
label-key-keep-highest = keep high
label-key-keep-lowest = keep low
label-key-drop-lowest = drop low
label-key-drop-highest = drop high
label-key-explode = explode
label-key-letters = use the keyboard
label-key-hide = Hide the keypad
label-save = Save
label-save-roll = Save this roll
label-roll-name = Name of the roll
label-cancel = Cancel
label-saved = Saved rolls
label-rename = Name of { $name }
label-move-up = Move { $name } up
label-move-down = Move { $name } down
label-delete = Delete { $name }
label-export-saved = Export to a file
label-import-saved = Import a file
label-share = Share
label-share-link = The link
label-share-roll = The last roll
label-share-chart = The chart
label-fair = Are these dice fair?
label-own-rolls = Check my rolls ({ $count })
label-fresh-rolls = Roll 10,000 times
label-expected = Expected
label-seen = Rolled
label-counts = The counts
label-settings = Settings
label-keep-awake = Keep the screen awake
label-erase = Erase everything stored
label-erase-sure = Tap again to erase saved rolls and settings
label-replace = Replace
label-chart-mark = { $curve } { $mark } (dashed line): { $chance }

## What happened

say-no-roll-yet = Your roll will show here, die by die.
say-no-history = Nothing rolled yet. The list lasts only until you close the page.
say-passes-exactly = Just meets { $target }
say-passes-by = Passes { $target } by { $margin }
say-misses-by = Misses { $target } by { $margin }
say-pass = Pass
say-fail = Fail
say-rank = { $chance } do as well or better
say-more-dice = +{ $count } more
say-dropped = dropped
say-rerolled = rerolled
say-counted = counted
say-natural = Natural { $face }!
say-copied = Copied.
say-copy-failed = The browser would not copy this. Save it as text instead.
say-save-failed = The browser would not save the file.
say-preparing = Preparing the file…
say-link-unread = Part of the link could not be read: `{ $part }`.
say-worker-failed = The odds could not be calculated, because their background task failed. You can still roll.
say-bad-target = The target must be a whole number within ±10¹⁵.
say-update = A new version is ready. Updating reloads the page and clears the list of rolls.
say-no-saved = Tap Save under the field to name a roll. One tap then rolls it.
say-deleted = Deleted “{ $name }”.
say-imported =
    { $count ->
        [0] Those rolls are all saved already.
        [one] Added one roll.
       *[other] Added { $count } rolls.
    }
say-erased = Saved rolls and settings were erased.
say-bad-name = A name needs 1 to { $number } characters.
say-name-taken = Another saved roll has that name.
say-too-many-saved = There is room for { $number } saved rolls, and 1 MB in all. Nothing was changed.
say-saved-gone = Another tab has renamed or deleted that roll.
say-storage-blocked = The browser blocks storage, so changes last only until you close the page.
say-storage-full = The browser's storage is full, so changes last only until you close the page.
say-storage-unreadable = What is stored cannot be read. It is kept as it is, so changes last only until you close the page.
say-storage-newer = Your rolls were saved by a newer version, and are kept as they are. Update to use them. Changes made until then are not stored.
say-file-too-large = The file is over 1 MB. Nothing was changed.
say-file-not-unicode = The file is not in Unicode. Save it as UTF-8 and try again. Nothing was changed.
say-file-newer = The file is from a newer version of Nard. Nothing was changed.
say-file-unreadable = This is not a file of saved rolls: it goes wrong at line { $number }. Nothing was changed.
say-file-bad-roll = Roll { $number } in the file has a bad name, expression, target or mode. Nothing was changed.
say-awake-refused = The browser would not keep the screen awake. It may be saving battery.
say-fair-too-few = Rolls so far: { $count }. That is too few to judge these dice: most need 10 to 30.
say-fair-ordinary = Ordinary. In { $count } rolls, fair dice stray at least this far from the odds about { $percent } of the time.
say-fair-unusual = Unusual. In { $count } rolls, fair dice stray this far less than one time in a hundred. Luck can do that once, so try again: only a repeated result points to a fault.

## Questions and refusals

problem-total-or-count = Compare the total, or count the dice that qualify?
problem-once-or-always = Reroll once, or until it no longer comes up?
problem-multiply-or-explode = Multiply by that number, or explode on it?
problem-multiply-or-repeat = Multiply one roll, or roll several times?
problem-one-die-or-two = One d20 rolled twice, or the sum of two rolled twice?
problem-missing-operator = Nothing joins these two. What did you mean?
problem-thousands-or-rolls = Is this one number, or two separate rolls?
problem-empty = Type a roll, such as `2d6+3`, or tap an example.
problem-unknown-character = This character is not part of the notation.
problem-unknown-word = This is not a word of the notation, or a name you have given.
problem-unexpected = This cannot come here.
problem-missing-term = A number or dice should come next.
problem-missing-number = A whole number should come next.
problem-missing-faces = How many faces? For example, `d6` or `d20`.
problem-missing-condition = Which faces? For example, `1`, `5+` or `<=2`.
problem-missing-then = After `if` and its condition, `then` should come next.
problem-missing-semicolon = End the name with `;` and then use it: `r=d20; r+5`.
problem-missing-arguments = This function needs brackets, as in `max(d6, 3)`.
problem-unclosed = This bracket is never closed.
problem-needs-brackets = Inside a calculation, `{ $place }` needs brackets around its part.
problem-not-whole = Only whole numbers work. For a fraction, multiply and divide.
problem-no-faces = A die needs at least one face.
problem-backward-range = A range starts with its lower number.
problem-never-stops = Every face would be rolled again, so it would never stop.
problem-no-face-meets = No face of this die meets the condition.
problem-drops-every-die = This would drop every die.
problem-not-a-pool = This needs several dice, but follows a single value.
problem-not-dice = Rerolls and explosions go straight after dice, as in `2d6!`.
problem-counted-twice = Dice take only one `count` or `match`. To count them twice, name them.
problem-needs-two-values = This compares two or more values. To pick among dice, keep one.
problem-needs-one-value = This function takes one value.
problem-needs-division = This rounds one division, as in `ceil(d6/2)`.
problem-chained-comparison = Comparisons cannot be chained. Join them with `and`.
problem-reserved-name = This word belongs to the notation. Choose another name.
problem-misplaced-name = A name is given only at the start of a roll or of brackets.
problem-nothing-to-roll-twice = There are no dice before this to roll twice.
problem-needs-d20 = This needs a single d20 before it.
problem-bands-must-rise = Each band must start higher than the one before.
problem-divisor-can-be-zero = This can be zero, and nothing divides by zero.
problem-count-can-be-negative = This number of dice can be negative.
problem-too-long = The text is over the limit of { $limit } characters.
problem-too-deep = The brackets are over the limit of { $limit } deep.
problem-too-many-rolls = A line holds at most { $limit } rolls.
problem-too-many-faces = A die has at most { $limit } faces.
problem-too-many-dice = A roll holds at most { $limit } dice.
problem-too-large = Numbers and totals must stay within ±10¹⁵.
problem-too-many-draws = Its explosions and rerolls would need over { $limit } throws.
problem-no-entropy = The browser's source of randomness failed, so nothing was rolled.

fix-total = The total
fix-count = Count dice
fix-once = Once
fix-always = Always
fix-multiply = Multiply
fix-explode = Explode
fix-repeat = Repeat
fix-add = Add
fix-drop = Drop
fix-one-die = One die
fix-two-totals = The sum
fix-one-number = One number
fix-two-rolls = Two rolls
fix-spelling = Did you mean
fix-label = As a label
fix-as-tabletops = Their odds

## Notes

note-keeps-all = There are fewer dice than that, so all of them are kept.
note-explosion-stays-with-die = An explosion adds to its die. Virtual tabletops treat it as a new die instead.
note-strict-comparison = Here `<` and `>` leave out the number itself. Roll20 includes it.
note-condition-of-explosion = Touching the dice, this sets what explodes. It does not test the total.
note-repeats-roll = `x` makes separate rolls. To multiply one roll, use `*`.
note-multiplies-roll = This multiplies one roll. Brackets make separate rolls.
note-sixty-six-faces = This is one die with 66 faces, not two d6 as tens and units.
note-counts-nothing = No face meets this condition, so nothing counts as a success.
note-unused-name = A name is given but never used.
note-past-budget = The full odds are past the limit of work that the page allows. You can still roll.
note-advantage-hurts = Advantage keeps the higher d20, which makes this test less likely.
note-target-out-of-reach = The target is too far out to count exactly, so only a bound is shown.

## The reading. Orders start with a small letter, since they are joined into sentences.

read-sentence = { $what }.
read-comma = { $first }, { $second }
read-and = { $first } and { $second }
read-then = { $first }, then { $second }
read-or = { $first } or { $second }
read-notation = `{ $what }`
read-labelled = { $first } (“{ $second }”)
read-label-it = label that
read-comment = Comment: “{ $comment }”
read-numbered-roll = Roll { $number }: { $said }
read-numbered-part = Part { $number }: { $said }
read-part = part { $number }
read-roll = roll { $what }
read-take = take { $what }
read-take-pool = take what `{ $what }` rolled
read-call-it = call it `{ $what }`
read-fate-die = dF
read-dice =
    { $count ->
        [0] no { $die }
        [1] one { $die }
        [2] two { $die }
        [3] three { $die }
        [4] four { $die }
        [5] five { $die }
        [6] six { $die }
        [7] seven { $die }
        [8] eight { $die }
        [9] nine { $die }
        [10] ten { $die }
       *[other] { $count } { $die } dice
    }
read-dice-rolled = as many { $first } as { $second } gives
read-with-advantage = { $what } with advantage
read-with-disadvantage = { $what } with disadvantage
read-with-both = { $what } (advantage and disadvantage cancel)
read-with-luck = { $what } (rerolling one natural 1)
read-with-elven = { $what } (three dice with advantage)
read-group = roll { $what } separately
read-repeat =
    { $count ->
        [1] roll { $what } once
        [2] roll { $what } twice
       *[other] make { $count } rolls of { $what }
    }
read-repeat-rolled = roll { $first } as many times as { $second } gives
read-add-up = add them up
read-keep-highest =
    { $count ->
        [1] keep the highest
       *[other] keep the { $count } highest
    }
read-keep-lowest =
    { $count ->
        [1] keep the lowest
       *[other] keep the { $count } lowest
    }
read-drop-highest =
    { $count ->
        [1] drop the highest
       *[other] drop the { $count } highest
    }
read-drop-lowest =
    { $count ->
        [1] drop the lowest
       *[other] drop the { $count } lowest
    }
read-each-at-least = count anything below { $what } as { $what }
read-each-at-most = count anything above { $what } as { $what }
read-reroll-once = reroll once any die that shows { $what }
read-reroll-always = keep rerolling any die that shows { $what }
read-explode = add another roll every time { $what } comes up
read-compound = add another roll to the same die every time { $what } comes up
read-penetrate = add another roll, less one, every time { $what } comes up
read-explode-once = add just one more roll on { $what }
read-count = count how many show { $what }
read-count-less = count how many show { $first }, less those that show { $second }
read-count-in = the number in `{ $first }` showing { $second }
read-match = count the largest set that match
read-or-more = { $what } or more
read-or-less = { $what } or less
read-more-than = more than { $what }
read-less-than = less than { $what }
read-anything-but = anything but { $what }
read-between = { $first } to { $second }
read-add = add { $what }
read-subtract = subtract { $what }
read-multiply = multiply by { $what }
read-divide-down = divide by { $what }, rounding down
read-divide-up = divide by { $what }, rounding up
read-divide-nearest = divide by { $what }, rounding to the nearest
read-negate = change its sign
read-absolute = drop any minus sign
read-result-at-least = raise the result to { $what } if it is lower
read-result-at-most = lower the result to { $what } if it is higher
read-twice-higher = take the higher of two such rolls
read-twice-lower = take the lower of two such rolls
read-cancelled = let advantage and disadvantage cancel
read-highest-of = take the highest of { $what }
read-lowest-of = take the lowest of { $what }
read-one-if = score 1 if { $what }, or else 0
read-the-result = the result
read-pass-if = pass if { $what }.
read-if = if { $first }, { $second }.
read-else-if = otherwise, if { $first }, { $second }.
read-else = otherwise { $what }.
read-not = it is not true that ({ $what })
read-is = { $first } is { $second }
read-is-not = { $first } is not { $second }
read-is-at-least = { $first } is at least { $second }
read-is-at-most = { $first } is at most { $second }
read-is-above = { $first } is more than { $second }
read-is-below = { $first } is less than { $second }
read-bands = sort the total into { $what }.
read-better-of-two = do it all twice and keep the better result.
read-worse-of-two = do it all twice and keep the worse result.

## Examples in the help

example-group-basics = What will I roll?
example-group-tests = Will I succeed?
example-group-damage = How much damage?
example-group-pools = How many successes?
example-group-design = Which dice suit my game?
example-sum = Two six-sided dice, plus 3.
example-difference = Add and subtract any dice.
example-drop = Drop the lowest of four. Also `kh3`, `kl2`, `dh1` and `keep 3`.
example-explode = On its top face a die rolls again and adds, without end.
example-special = Fate dice. `d%` is 1 to 100, and `d{"{"}0,0,1,2{"}"}` lists its own faces.
example-label = A label in square brackets, and a comment after `#`.
example-advantage = Roll the d20 twice and keep the higher. `dis` keeps the lower.
example-versus = A test, which passes or fails. Also `>=`, `<`, `=`, `and`, `or` and `not`.
example-contest = One roll against another.
example-lucky = Halfling Luck. `elven` is Elven Accuracy.
example-bands = Named outcomes: each number starts a band.
example-reroll = Reroll 1s and 2s once. `always` rerolls until they are gone.
example-clamp = Each die counts as at least 3. Also `max`.
example-halve = Half, rounded down. Also `*`, `ceil`, `round`, `abs`, `min` and `max`.
example-attack = A whole attack: name the d20, then branch on it.
example-repeat = Three separate rolls, added up.
example-count = Count the dice that show 5 or more.
example-again = Ten-again: each 10 adds a die.
example-botch = Each 1 cancels a success.
example-match = The largest set of equal dice.
example-named-pool = Name a pool to ask two things about it.
example-compare = Several rolls, on one chart.
example-best = The better of two different dice.
example-rolled-count = A rolled number of dice.

## Help

help-notation = The notation
help-notation-1 = Tap an example to try it. Capitals and spaces rarely matter, and the line under the field says what was understood.
help-advantage = How advantage works
help-advantage-1 = Advantage rolls the d20 twice and keeps the higher. Disadvantage keeps the lower. Together they cancel. A roll with no d20 is made twice as a whole.
help-advantage-2 = If one roll succeeds with chance `p`, advantage fails only when both do, so it succeeds with `1 − (1 − p)²`. Disadvantage needs both to succeed: `p²`. Either way, the swing is `p × (1 − p)`.
help-advantage-3 = Say you need an 8 on the die. Thirteen faces of twenty do it, which is 65%. Advantage gives `1 − 0.35² = 87.75%` and disadvantage `0.65² = 42.25%`. The swing is largest, 25 points, when you need an 11.
help-target = From Armor Class to a target
help-target-1 = A roll succeeds when it equals or beats the Armor Class or Difficulty Class. With a bonus of 5 against 15, type `d20+5` and set the target to 15.
help-target-2 = To see the face that you need, subtract the bonus: `15 − 5 = 10`, so a plain `d20` against 10 has the same odds.
help-naturals = Natural 1s and 20s
help-naturals-1 = They are ordinary faces here, because games differ: in some a 20 always hits on an attack, yet is nothing special on a skill check.
help-naturals-2 = To make them special, say so: `r=d20; r=20 or (r>1 and r+5>=15)`.
help-counting = How the odds are counted
help-counting-1 = Every combination of faces is equally likely, so a total's chance is its number of ways divided by all the combinations. Nard counts them in whole numbers and rounds only for display. Nothing is simulated.
help-counting-2 = `2d6` has 36 combinations. Six of them make 7, since whatever the first die shows, one face of the second completes it. No other total can say that, so 7 is the likeliest.
help-counting-3 = Exploding dice have no highest total. Their table stops when less than one in a billion is left, and shows that remainder. A figure that the remainder could still change is marked ≈.
help-memory = Odds do not predict the next roll
help-memory-1 = Dice have no memory. After five low rolls, a high one is no likelier than it was before. A 95% chance still fails about once in twenty tries.
help-fair = Why the rolls are fair
help-fair-1 = Each face comes from your browser's cryptographic random source. The few draws that would favour low faces are thrown away and drawn again, so every face has exactly the same chance.
help-privacy = Privacy
help-privacy-1 = Everything runs on your device, and after one visit it needs no network. Nothing that you type is sent anywhere, and there are no accounts, cookies or analytics. Only saved rolls and settings are stored, in this browser. The list of rolls never is.
help-privacy-2 = The address holds your roll after its `#`, a part that browsers do not send to any server.
help-glossary = Glossary
help-glossary-1 = Target: the total that you need to reach.
help-glossary-2 = Modifier or bonus: a fixed number added to the dice.
help-glossary-3 = Pool: several dice or totals, from which some are kept or counted.
help-glossary-4 = Swing: how many percentage points a mode adds to the normal chance.
help-glossary-5 = Mean: the average total over very many rolls.
help-glossary-6 = Standard deviation: how far a total typically lands from the mean.
help-glossary-7 = Combinations: all the equally likely ways that the dice can fall.
help-glossary-8 = Remainder: the chance of a total beyond those listed.
