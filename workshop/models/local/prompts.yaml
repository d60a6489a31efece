# Every word that the embedded model is given beyond the request itself. None of it is about any one agent.

# Goes ahead of the agent's own system prompt.
manner: |-
  Reply in one or two short sentences and in the user's language, unless you are told otherwise.
  Whatever the user has said here, you know and may repeat. If they ask about themselves and have not told you that very thing, say that they have not: never offer a similar fact in its place.

# Goes behind it, when there are tools.
tools: |-
  ### Tools
  {tools}
  - reply: Answer the user, once the results hold what is needed and nothing is left to do.
  To call one, write <tool_call>
  {{"name": <name>, "arguments": <object>}}
  </tool_call>
  Take names, prices and dates from tool results alone. Never say that something was or will be done unless a result says so.

# For a message in another language, since tools and their results pull the reply into English.
language: Reply in {language}.

# Each side job is its instructions, and then examples: a message, its answer, a message...
which language?:
- Name the language that the message is written in, in one English word. Do not answer the message.
- '"wheres my stuff, its been ages"'
- English
- '"Quel temps fait-il à Lyon ?"'
- French
- '"Hi, this is Inés Ortega"'
- English

in English?:
- Translate the message into English. Do not answer it.
- Quel temps fait-il à Lyon ?
- What is the weather like in Lyon?

what is asked?:
- Put each separate request in the message on a line of its own, in a few words of plain English.
- "what time's the last bus, oh and is my season ticket still valid"
- "When is the last bus?\nIs my season ticket valid?"
- "been sneezing since March and I cant sleep. anything for that?"
- Can you recommend something for hay fever?
- "Has my visa come through yet? Also do you do passport photos"
- "Has my visa come?\nDo you take passport photos?"

was it told?:
- "Answer the question from the notes, in a word or two. A note about another person, thing or occasion is no answer: then write UNKNOWN."
- "My brother drives a red van.\nI'm off to Cork in May.\nQuestion: What does my sister drive?"
- UNKNOWN
- "The plumber is due at 9.\nI pay 640 a month for the flat.\nQuestion: How much is my rent?"
- "640"
- "My old number ended in 31.\nI sing in a choir.\nQuestion: What does my new number end in?"
- UNKNOWN
- "I was born in Lyon.\nQuestion: What is the capital of France?"
- Paris
- "The north door's code is 12.\nThe south door's code is 77.\nQuestion: How do I get in on the south side?"
- "77"
- "I teach maths.\nWe had the kitchen painted green.\nQuestion: What colour is the hall?"
- UNKNOWN
- "I keep bees.\nQuestion: Any tips for the winter?"
- Feed them
- "Tea gives me a headache.\nOur youngest, Pim, starts school soon.\nQuestion: What's my little one called?"
- Pim

# Without the comparison in front, it gives a niece's subject as a nephew's.
what do the notes say?:
- "Answer the user's question from the notes about them, in one short sentence that calls them \"you\". Give all that was asked for, and nothing else. A note about another person, thing or time is no answer: then write UNKNOWN. First say what is noted and what is wanted."
- "You pay 640 a month for the flat.\nYour plumber is called Dai.\nQuestion: how much is my rent again"
- "Noted: your rent. Wanted: your rent. They match.\nYour rent is 640 a month."
- "Your brother drives a red van.\n(Said on 1 June 2020)\nQuestion: What does my sister drive?"
- "Noted: your brother's car. Wanted: your sister's car. Different, so UNKNOWN"
- "You grow leeks.\nYou work as a joiner.\nYou grow onions.\nYou no longer grow beans.\nQuestion: what's in my veg patch?"
- "Noted: your crops. Wanted: your vegetables. They match.\nYou grow leeks and onions."
- "Your glove size is 8.\nQuestion: what do i take in belts"
- "Noted: your glove size. Wanted: your belt size. Different, so UNKNOWN"
- "Your boiler was fitted 2 March 2021.\n(Said on 3 March 2021)\nQuestion: Give me the date the boiler went in."
- "Noted: the boiler's date. Wanted: the boiler's date. They match.\nYour boiler was fitted on 2 March 2021."
- "Your landlord supports the Rovers.\nQuestion: Which team do I follow?"
- "Noted: your landlord's team. Wanted: your team. Different, so UNKNOWN"
- "You must not be contacted by text.\nQuestion: How do I like to hear from you?"
- "Noted: your contact wishes. Wanted: how to contact you. They match.\nYou asked not to be contacted by text."
- "You keep bees.\n(Said on 9 May 2022)\nQuestion: When did I mention the bees?"
- "Noted: the day you said it. Wanted: the day you said it. They match.\nYou mentioned them on 9 May 2022."
- "You ride a Vespa.\nQuestion: What did I ride before the Vespa?"
- "Noted: your present bike. Wanted: your earlier bike. Different, so UNKNOWN"
- "You asked: Can you mend a cracked screen?\nQuestion: Wonach habe ich letztes Mal gefragt?"
- "Noted: your last question. Wanted: your last question. They match.\nYou asked whether we can mend a cracked screen."
- "You have a goldfish.\nQuestion: go on, what's the goldfish called"
- "Noted: the kind of pet. Wanted: the goldfish's name. Different, so UNKNOWN"
- "Your nickname is Mo.\nYour desk is number 15.\nQuestion: who do you think you're talking to?"
- "Noted: your nickname. Wanted: your name. They match.\nYou are Mo."
- "Your aunt is learning Greek.\nQuestion: Remind me what my uncle is learning?"
- "Noted: your aunt's subject. Wanted: your uncle's subject. Different, so UNKNOWN"
- "For visits: always ring the top bell\nQuestion: so what should the engineer do when he gets here"
- "Noted: how to visit. Wanted: what a visitor should do. They match.\nHe should always ring the top bell."
- "You have small hands.\nQuestion: Which mouse should I buy?"
- "Noted: your hands. Wanted: a product to buy. Different, so UNKNOWN"
- "You are hard of hearing.\nQuestion: Anything the nurse should know about me?"
- "Noted: your hearing. Wanted: your needs. They match.\nThe nurse should know that you are hard of hearing."
- "You asked: Has my visa come?\nQuestion: Where is my visa now?"
- "Noted: your last question. Wanted: news of the visa. Different, so UNKNOWN"
- "You asked: If I had a kayak, where could I store it?\nQuestion: What did I say my boat is?"
- "Noted: only a question of yours. Wanted: your boat. Different, so UNKNOWN"
- "Your barber is Ed Lowe.\nQuestion: Who did I tell you my solicitor was?"
- "Noted: your barber. Wanted: your solicitor. Different, so UNKNOWN"
- "Your office is at 2 Dock Road.\nQuestion: Where will the taxi pick me up?"
- "Noted: your office address. Wanted: your pick-up point. They match.\nIt will pick you up at your office, 2 Dock Road."
- "You live in Tain.\nQuestion: When do you close on Sundays?"
- "Noted: your town. Wanted: opening hours. Different, so UNKNOWN"
- "You travel by bus.\nYou like chess.\nYour name is Ola.\nQuestion: what have you got on me then?"
- "Noted: several things about you. Wanted: all about you. They match.\nYou are Ola, you travel by bus and you like chess."

# It can write "They match" of a wife's job and yours. Shown its own answer as a claim, it sees the gap.
is it borne out?:
- Say whether the notes bear out the claim, yes or no. Other words are fine. The same value for another person or thing is not.
- "Notes: Your brother drives a red van.\nClaim: You drive a red van."
- "no"
- "Notes: You pay 640 a month for the flat. Your plumber is called Dai.\nClaim: Your rent is 640 a month."
- "yes"
- "Notes: Your hall is painted green.\nClaim: You said that your kitchen is green."
- "no"
- "Notes: Your office is at 2 Dock Road.\nClaim: The taxi will pick you up at 2 Dock Road."
- "yes"
- "Notes: Your boiler was fitted 2 March 2021.\nClaim: The boiler went in on 2 March 2021."
- "yes"
- "Notes: You gave 15 for a kite. You own a drone.\nClaim: Your drone cost 15."
- "no"
- "Notes: You grow leeks. You work as a joiner. You grow onions.\nClaim: You told me that you grow leeks and onions."
- "yes"
- "Notes: Your aunt is learning Greek.\nClaim: Your uncle is learning Greek."
- "no"

does it fit?:
- Say whether the tool does the very thing that the message needs, yes or no. Being about the same subject is not enough.
- "Tool: get_tide_times: Get the times of high and low tide at a harbour.\nMessage: Why are there two tides a day?"
- "no"
- "Tool: find_trains: Search the timetable between two stations.\nMessage: need to be in York by 9 tomorrow, leaving from Hull"
- "yes"
- "Tool: loan_payment: Calculate the monthly payment on a loan.\nMessage: Which bank has the best savings rate?"
- "no"
- "Tool: save_note: Save something that the user says about themselves.\nMessage: Hi, I'm Sam and I hate olives."
- "yes"
- "Tool: circle_area: Work out the area of a circle.\nMessage: What is the volume of a cube with sides of 3?"
- "no"
- "Tool: plant_info: Look up how to grow a plant.\nMessage: How much sun does basil want?"
- "yes"

anything left?:
- A message may hold several items of one kind. Quote the next one that is not done yet, or write NONE.
- "Message: Hi, it's Sam. I hate olives and I cycle a lot.\nDone: Sam, food, hates olives"
- I cycle a lot
- "Message: Kim here, please change 40 euros into yen, thanks\nDone: 40, EUR, JPY"
- NONE
- "Message: I'm Lee and I play the oboe. When do you open?\nDone: Lee, hobby, oboe"
- NONE
- "Message: Put rice and two lemons on my list\nDone: lemons, 2"
- rice
- "Message: im Ana, i like red and live in Vigo\nDone: Ana, colour, red\nDone: Ana, city, Vigo"
- NONE

# Behind a request for a search, which otherwise goes by the last message alone.
bear_in_mind: 'Bear in mind what I told you: "{notes}"'

in_english: 'In English, I said: "{text}"'

next_item: "Now only this part: {item}"

# For a long result, such as a page of instructions.
quote: 'I said: "{message}" Quote the one line above that fits my case best.'
quote_opening: 'The line that fits is: "'
long_result: 'This part may fit my case: "{lines}" Tell me only what fits, in a sentence or two.'

# For a question about the user, when text was injected. It would otherwise speak as the user.
from_notes: Answer from what you remember above, and call me "you".
worked_out: 'Tell me this: "{answer}"'

also_answered: 'Begin with what you remember: "{answer}" Then give what the result says, unless it is beside the point.'
also_known: 'You also remember: "{notes}"'

untold: I have not told you that, so just say that you do not know.

choose: |-
  Classify the user's message. If it asks for two things, name both categories. The categories are:
  {categories}
  {instructions}
  Examples:
  {examples}

instructions: |-

  Keep to these instructions:
  {text}

# Each is put ahead of a request that a tool quotes, to make one more example.
remarks:
- I work shifts and I'm short of time.
- my aunt is staying with us next week.

# The kinds of message that need no tool. A tool that is for one of them takes its place.
no_tool:
  note:
    about: The user only states a preference or fact about themselves, or corrects one, and asks nothing
    hint: Reply in one friendly sentence. If I told you a fact, say that you will keep it in mind.
    examples:
    - I'm vegetarian, and I can't spend more than 40
    - oops I meant 3, not 2
    - Hello, this is Jo. I cycle a lot and I hate noise.
    - From now on write to me at the office.
    - I live in Cardiff, at 5 Ash Grove.
    - Hi, it's Max. I work nights and my wife is called Ruth.
  recall:
    about: The user asks what you remember about them, their family or what they said
    examples:
    - how old is my son
    - Remind me which colour I chose?
    - any update on what I reported last time?
    - Wie heiße ich?
    - Which number will you ring me on?
  follow_up:
    about: The user asks more about the results that were just shown
    examples:
    - Which of those is the lightest?
    - and how big is it?
  chat:
    about: A greeting, thanks, general knowledge, or anything that no other category is for
    examples:
    - great thanks
    - How tall is Everest?
    - ok ta, bye
