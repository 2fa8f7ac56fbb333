#include "adventure/parsing/grammar.hpp"

// A line at the margin lists verbs. Each line under it gives what may follow them, and after "="
// the meaning: a verb of verbs.hpp, or one of the other verbs in verb_replies.hpp.
// A verb may be listed more than once. Of lines that fit equally well, the earlier counts.
//
//   THING, OTHER   the meaning's first and second thing
//   WORDS          free text, such as a topic
//   DIRECTION      a point of the compass; NUMBER is one in digits
//   a/b            either word; "in" covers "into" and so on, as words.cpp lists
//   [...]          may be left out
//   THING~up       "up THING" or "THING up"
//   = jump +       the small words matter, so a world's "jump off bridge" is not "jump over bridge"
//   = +            each verb is its own meaning
//   -> WORDS       the line is another way to say this one, which is read too
//   (any)          stands for a verb that only the world knows
//   (none)         the line has no verb
namespace dungeon::adventure {

constinit const std::string_view grammar_table = R"(
# Moving
go walk move run head travel proceed hurry sneak wander stroll march
  THING = go
back return retreat
  [back] = back
crawl creep step wade cross traverse follow approach visit
  [through/across/over/in/on/to] THING = cross
  under/behind THING = cross +
enter
  [in/through] THING = enter
  WORDS on/in THING = type on
board mount embark ride
  [on/in] THING = enter
get hop
  [back] in/on/aboard [THING] = enter
  out [of/from] [THING] = leave
  off [of] [THING] = get off
  down = climb down
  down from/off THING = get off
  up [from/off THING] = stand up
  dressed/undressed = dress
  under/behind/over/through THING = climb +
leave depart escape flee
  [from] [THING] = leave
dismount disembark alight
  [from] [THING] = get off
exit
  [from] THING = leave
climb scale clamber ascend
  [up] [THING] = climb
  back up [THING] = climb
  [up] on/to THING = climb
  over/across/under/behind THING = climb +
  [back] down [from/to/in] [THING] = climb down
  [back] in/through/aboard [THING] = enter
  out [of/from] [THING] = leave
  off [of] [THING] = get off
descend
  [THING] = climb down
slide
  down [THING] = climb down
jump leap hop skip vault
  [over/across] [THING] = jump
  on/off/in/from/to/through/down/up/out/at [of/to/on/in] [THING] = jump +
  north/south/east/west/overboard = jump +
swim dive bathe paddle
  [in] [THING] = swim
  across/to/under/through/up/down [THING] = swim +
sit
  [down] [on/in/at] [THING] = sit on
  up = stand up
lie lay recline
  [down] [on/in] [THING] = lie on
  [down] under/behind/beside/by/before THING = lie on +
  [down] in front of THING = lie on +
stand rise
  [up] = stand up
stand step
  on/in/at/over [THING] = stand on
stand
  under/behind/beside/by/near THING = stand on +
wait z pause stay
  [here] = wait
  for/until/till WORDS = wait for
  NUMBER [WORDS] = wait for
sleep nap doze rest snooze
  [on/in THING] = sleep
wake awake awaken waken rouse
  [up] = wake
  THING~[up] = wake

# Carrying
take get grab pickup carry hold catch collect fetch gather obtain acquire retrieve seize snatch steal
  THING = take
  THING from/off/in/on OTHER = take from
  THING out/off of/from OTHER = take from
  THING~up/out = take
  THING [from] under/behind OTHER = take
  THING with OTHER = take +
take get
  THING~off = take off
  inventory = inventory
  [a] nap/rest = sleep
take have
  a look/peek/glance [WORDS] -> look WORDS
get
  rid of THING = drop
pick pluck
  THING~up = take
  THING = take
  [up] THING from/off OTHER = take from
pick
  THING with OTHER = unlock
remove extract
  THING = take
  THING from OTHER = take from
  THING with OTHER = take +
remove doff shed
  THING = take off
drop discard
  THING~[off/down] = drop
  THING in/down/through OTHER = put in
  THING on OTHER = put on
  THING over/off/at/from OTHER = throw
leave
  THING here/behind = drop
put place insert stick stuff lay set slip hang stash store deposit fit install
  THING [back] in/through/down OTHER = put in
  THING [back/down] on/over/across/around/against OTHER = put on
  THING on top of OTHER = put on
  THING under OTHER = put under
  THING~down = drop
  THING behind/beside/by/near/between/before/at/to OTHER = put +
put slip try
  THING~on = wear
put
  THING~out = extinguish
  THING~away/back/up = put +
insert install fit deposit
  THING = insert
hang
  THING~[up] = +
slide push
  THING in/through OTHER = put in
  THING under OTHER = put under
wear don
  THING = wear
dress undress strip disrobe
  [THING] = dress
throw toss hurl fling chuck lob
  THING [at/to/against/on OTHER] = throw
  THING in/down/through OTHER = throw in
  THING over/across/off/out/up/under [of] OTHER = throw +
  THING~away/down = drop
  THING up/overboard/DIRECTION = throw +
feed pay bribe
  OTHER with THING = give
give offer hand feed pay lend donate deliver pass return
  THING [back/over] to OTHER = give
  OTHER THING = give
show display present
  THING to OTHER = show
  OTHER THING = show
buy purchase order rent hire
  THING [with OTHER] = buy
  THING from OTHER = buy +
pay
  [for THING] [with OTHER] = buy

# Perceiving
look l view examine x inspect read
  [around] = look
look l view examine x ex exam inspect check study watch observe describe see scan survey
  [at/on/to/over] THING = examine
  [at] THING with/through OTHER = examine +
read peruse skim browse
  THING [aloud] = read
  THING to/with OTHER = read +
  [about] WORDS in THING = consult
  about WORDS = consult
look l peer peek gaze stare glance
  at THING = examine
  [down] in THING = look in
  under THING = look under
  behind THING = look behind
  through/out [of] THING = look through
  up/down/out/DIRECTION = look around +
  up/down/across THING = examine +
  up WORDS [in THING] = consult
  WORDS up [in THING] = consult
  for WORDS = find
check examine x inspect
  in THING = look in
  under THING = look under
  behind THING = look behind
  out THING = examine
consult
  THING about/on/for WORDS = consult
  THING = read
search explore rummage frisk ransack investigate
  [in/through] [THING] = search
  [the/this] room/area/place/here/around = search
  under THING = look under
  behind THING = look behind
  THING for WORDS = search
  for WORDS = find
reach feel
  in/through THING = search
  under THING = look under
  behind THING = look behind
  around = search
  for THING = take
listen hear
  [to/at] [THING] = listen
smell sniff
  [THING] = smell
taste lick
  THING = taste
touch feel pat pet stroke tap poke prod tickle
  [on] THING [with OTHER] = touch
  OTHER to/on THING = touch
find locate seek
  WORDS = find
what
  am/do/have i carrying/holding/have/got = inventory
where
  am i = look
where what who whats what's where's who's
  is/are/am/was WORDS = wonder

# Handling
use
  THING = use
  THING with/on/in/to/at/over/under OTHER = use
  THING OTHER = use
  THING to WORDS -> WORDS with THING
apply
  THING to/on OTHER = use
operate employ work
  THING = use
open unwrap uncover uncork unseal unzip unfold unroll
  THING~[up] = open
  THING with/on/in/to/at/over/under OTHER = open
pry prise prize force lever jemmy
  THING~[open/up/off/out/loose] [with OTHER] = open
pull push slide swing throw
  THING~open = open
  THING~shut/closed = close
unlock unbolt unlatch unbar
  THING [with/on/in/to/at/over/under OTHER] = unlock
close shut slam seal
  THING~[up] = close
lock bolt latch
  THING~[up] [with OTHER] = lock
switch turn flip flick power shut
  THING~on = switch on
  THING~off = switch off
activate start
  THING~[up] = switch on
deactivate stop
  THING = switch off
switch flip flick toggle
  THING = toggle
light ignite kindle relight
  THING~[up] [with/from/on OTHER] = light
burn incinerate scorch
  THING~[up/down] [with/in OTHER] = burn
set
  fire/light to THING [with OTHER] = burn
  THING on fire [with OTHER] = burn
extinguish douse snuff quench unlight
  THING~[out] = extinguish
  THING with OTHER = extinguish +
turn rotate twist spin screw unscrew crank wind tighten loosen
  THING [with OTHER] = turn
  THING~over/around/up/down = turn +
  THING [to] left/right/clockwise/anticlockwise/counterclockwise/DIRECTION = turn +
  around/left/right/back = turn +
screw
  THING in/on OTHER = put in
set turn adjust tune dial rotate spin move switch
  THING to/for/at WORDS = set
adjust tune
  THING = turn
punch tap
  in THING = type
type dial input
  [in] THING = type
  WORDS on/in THING = type on
push press shove depress nudge click
  [on/down/in] THING = push
  THING in/down = push
  THING with OTHER = push
  THING [to] up/left/right/over/forward/back/aside/DIRECTION = push +
  THING to/on/off/over/against OTHER = push +
pull tug yank drag haul
  [on/at] THING [with OTHER] = pull
  THING~up/down/out/back/off/aside = pull
  THING DIRECTION = pull +
  THING [out] from/of/off OTHER = take from
move shift slide roll budge
  THING~[aside/away/back] [with OTHER] = move
  THING up/down/left/right/DIRECTION = move +
  THING to/on/over/across/off/down OTHER = move +
lift raise hoist
  THING~[up] [with OTHER] = lift
shake rattle jiggle
  THING = shake
squeeze squash
  THING [on/in OTHER] = squeeze
  through/in THING = enter
wave brandish swing wield
  [THING] = wave
  THING at/over OTHER = wave +
  at/to/on/across/over THING = wave +
swing
  OTHER at THING = attack
rub polish shine buff
  THING [with OTHER] = rub
  OTHER on/against/over THING = rub
clean wash wipe scrub dust sweep rinse brush
  THING~[off/up] [with/in OTHER] = clean
attack kill hit fight strike punch kick stab slay murder beat slap whack bash hurt strangle
  [at] THING [with OTHER] = attack
break smash destroy shatter crack crush wreck snap
  THING~[open/down/off/up/in] [with/on/against OTHER] = break
kick knock tip
  THING~down/over/open = break +
cut slice chop saw slash snip sever carve prune tear rip
  THING~[up/down/off/open/through] [with OTHER] = cut
  THING from/off/in OTHER = cut +
dig excavate
  [in/up/at/through] [THING] [with OTHER] = dig
tie attach fasten connect bind hook join
  THING~[up] [to/on/around/with OTHER] = tie
untie detach unfasten disconnect unhook unbind free release
  THING [from/with OTHER] = untie
repair mend fix patch
  THING~[up] [with OTHER] = repair
fix
  THING to/on/around OTHER = tie
fill refill
  THING~[up] [with/from/at/in OTHER] = fill
  in/out THING = fill +
empty pour spill drain dump tip sprinkle
  THING~[out] [in/on/over/down/through OTHER] = empty
  THING from OTHER = empty +
eat devour consume swallow chew bite nibble munch
  THING~[up] [with OTHER] = eat
drink sip quaff gulp swallow
  [from] THING = drink
  THING from/with OTHER = drink
knock rap bang pound
  [on/at] [THING] [with OTHER] = knock
ring chime
  THING [with OTHER] = ring
play strum
  [with/on] THING = play
  THING on/with/to/for OTHER = play +
blow
  [on/in/through/at] THING = blow
  THING~out = extinguish
  THING~up = break +
write draw scribble sign inscribe
  [WORDS] on/in THING [with OTHER] = write
write draw scribble inscribe
  WORDS = write
draw
  THING = pull
sign
  [THING] = sign +

# Speaking
talk speak chat converse
  [to/with] THING = talk to
  [to/with] [THING] about WORDS = ask about
  THING for WORDS = ask for
greet hello hi hey
  [to] THING = talk to
hello hi hey
  [there] = hello
goodbye bye farewell
  = goodbye
ask question interrogate query
  [THING] about/on WORDS = ask about
  [THING] for WORDS = ask for
  THING to WORDS = order
  THING = talk to
  THING WORDS = ask about
tell inform
  [THING] about/of WORDS = tell about
tell order command instruct
  THING to WORDS = order
  THING [,] WORDS = order
say answer reply speak utter whisper recite chant incant shout yell
  WORDS to THING = say to
  to THING [,] WORDS = say to
  WORDS = say
  WORDS , THING = say to
shout yell scream holler
  [at THING] = shout
kiss
  THING = kiss
hug embrace cuddle
  THING = hug
sing hum
  [WORDS] = sing
pray worship
  [to/at/for WORDS] = pray
think ponder meditate concentrate remember recall
  [about/of/on] [WORDS] = think
cast invoke
  WORDS [on/at THING] = cast
yes y ok okay yeah
  [please] = yes
no nope
  [thanks] = no
sorry apologise apologize
  [to THING] = sorry
(none)
  THING , tell me about WORDS = ask about
  THING , what/who/where/why/how [about] WORDS = ask about
  THING , give me WORDS = ask for
  THING , WORDS = order

# Without a verb: a way to go, a code or speech, or a roundabout start
(none)
  THING = go
  THING = type
  WORDS = say
  i/we/let's/lets/well/so [,] WORDS -> WORDS
  can/could/may/shall i/we WORDS -> WORDS
  want/need/wish/try/attempt to WORDS -> WORDS
  i'd/would like to WORDS -> WORDS
  go/try and WORDS -> WORDS

# About the game
inventory i inv invent
  [all] = inventory
score points fullscore
  = score
exits directions
  = exits
again g repeat
  = again
oops o
  WORDS = oops
quit exit
  = quit
diagnose health status
  = diagnose
restart
  [game] = restart
restore load resume
  [game] = restore
verbose brief superbrief normal
  = verbose
script unscript transcript
  [on/off] = script
about info credits version instructions commands hints q pronouns notify
  = about

# Rarer verbs, which only a world's phrases can give a meaning
aim applaud bark beg belch bet blink blush bow breathe burp call change cheer clap complain cough
cower crouch cry curse curtsey curtsy dock dodge dream drive duck exhale faint fire fish flirt float
fly frown gasp giggle grin growl haggle hide howl inhale kneel land laugh launch lean limp moan nod
panic pose relax roar row sail salute shave shiver shoot shower shrug sigh skate ski slouch smile
smoke sneeze snore sob spit squat stamp steer stomp stop stretch struggle submerge surface surrender
swear teleport thank tiptoe transform tread urinate vomit weep whine whistle wink wish wriggle yawn
(any)
  [up/down/out/away/back/left/right/DIRECTION] = +
  out/at/to/on/in/behind/under/over/with/against/for/before/across/through THING = +
accept accuse admire aim align analyse analyze anchor anoint arm arrange arrest assemble attract
avoid bait bake balance bandage banish become bend bet blast bless blind block boil boot
borrow brace breathe brew bring build bury button call calm cancel capture challenge change charge
chase chip choke choose clear coat coil comb combine comfort compare complete conceal
confront control convince cook copy count cover create crumple cure dab deal decipher decode defeat
defend deflate defuse delete dip disable disarm disguise dislodge dismantle dispel dissolve distract
divide drill drive drown dry dye edit eject enable enchant enjoy entertain equip erase exchange
exorcise exorcize extend fan feed file fingerprint fire flatten flatter flush fly focus fold freeze
fry fuel glue grate grease grind grip guard guess hail hammer handcuff handle harvest hatch heal
heat hide hunt hypnotise hypnotize identify ignore imitate immerse inflate inhale inject insult
interview invite jam keep knit knot label land lasso launch lead lean learn level link load
loop lower lubricate lure magnetize mail make manipulate mark mash massage measure melt memorise
memorize microwave milk mix mock moisten moor mop note notice oil pack paint peel phone
photograph pierce pin pinch pitch plant plough plug point poison post practice practise praise
prepare prick prime print prop protect provoke pump puncture rake record reel reflect refuse
register reject reload renew replace request rescue reset restrain reveal reverse revive rewind
roast rob rock row rustle sacrifice saddle sail salute sand scare scatter scold scoop scrape scratch
secure select sell send separate serve sew shade shape share sharpen shave shear sheathe shine shoot
shovel sift signal sink siphon skin sling smear smoke soak solve soothe sort sow splash split spray
spread stack stamp staple starve steer stir stomp straighten stretch stun suck summon surprise swap
swipe tame tape taunt teach tease tend test thank thread threaten tilt toast topple trace trade
train transfer transform translate trap trick trigger trim trip tuck unblock unbutton uncoil undo
unearth unlace unload unmask unpack unplug unravel unstick untangle unwind vacuum warm warn water
weave wedge weigh weld wet whip whittle wiggle withdraw wrap wring zap zip (any)
  THING~[up/down/out/off/in/on/over/away/back] = +
  at/to/for THING = +
  THING with/to/on/in/at/from/for/over/around/under/against/through/across/of/behind OTHER = +
let
  go [of] [THING] = +
  THING go/out/in = +
hold hang
  on [to] [THING] = +
  up = +
  THING [up] over/to/under/against/near OTHER = +
)";

}  // namespace dungeon::adventure
