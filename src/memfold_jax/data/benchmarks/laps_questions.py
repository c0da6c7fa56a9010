"""Model-written questions for the categories of LAPS, by topic."""

QUESTIONS: dict[str, dict[str, tuple[str, ...]]] = {
    "movie": {
        "actor_dislike": (
            "Which actors do I dislike?",
            "Who would I rather not see in a film?",
            "Whose acting puts me off?",
        ),
        "actor_like": (
            "Which actors or directors do I like?",
            "Whose films do I enjoy?",
            "Who do I like in films?",
        ),
        "companion_preferences_dislike": (
            "What do the people I watch with dislike?",
            "What won't my company watch?",
        ),
        "companion_preferences_like": (
            "What do the people I watch with like?",
            "What does my company enjoy watching?",
        ),
        "content_restrictions": (
            "What limits do I have on a film's content?",
            "What did I say about a film's content or rating?",
        ),
        "cultural_preferences_dislike": (
            "What style of film puts me off?",
            "What sort of cinema don't I care for?",
        ),
        "cultural_preferences_like": (
            "What style of cinema appeals to me?",
            "Which cultures or themes do I like in films?",
        ),
        "frequently_watched": (
            "What do I watch a lot?",
            "What do I often watch?",
            "What do I keep going back to watch?",
        ),
        "genre_preferences_dislike": (
            "Which genres do I dislike?",
            "What kinds of film do I avoid?",
            "Which genres aren't for me?",
        ),
        "genre_preferences_like": (
            "Which genres do I like?",
            "What kinds of film do I enjoy?",
            "What sort of movies am I into?",
        ),
        "movie_dislike": ("Which films didn't I like?", "Which movies am I not keen on?"),
        "movie_like": (
            "Which films do I like?",
            "What movies did I say I enjoy?",
            "Remind me which films appealed to me.",
        ),
        "platform_availability": (
            "Where can I watch films?",
            "Which streaming services do I use?",
            "How do I watch movies?",
        ),
        "release_period_preferences": (
            "From what period do I like my films?",
            "How old or new do I want a movie to be?",
        ),
        "seasonal_themes": (
            "What seasonal theme did I want in a film?",
            "Which season or holiday should the movie fit?",
        ),
        "special_occasion": ("What occasion is the film for?", "What's the occasion for my movie this time?"),
        "users_mood": (
            "What am I in the mood to watch?",
            "What mood did I want from a film?",
            "How should the movie feel?",
        ),
        "viewing_companions": (
            "Who am I watching with this time?",
            "Who is joining me for the film?",
            "Who do I watch with?",
        ),
    },
    "recipe": {
        "allergies": (
            "What allergies do I have?",
            "What am I allergic to?",
            "What did I say about allergies?",
        ),
        "companion_preferences_dislike": (
            "What do the people I cook for dislike?",
            "What won't the others at my table eat?",
        ),
        "companion_preferences_like": (
            "What do the people I cook for like?",
            "What do the others at my table enjoy?",
        ),
        "companions": ("Who am I cooking for?", "Who is eating with me this time?", "Who is the meal for?"),
        "cuisine_dislike": ("Which cuisines do I dislike?", "What kind of cooking am I not keen on?"),
        "cuisine_like": (
            "Which cuisines do I like?",
            "What kind of cooking do I enjoy?",
            "What cuisine do I go for?",
        ),
        "diet_requirements": (
            "What are my dietary requirements?",
            "What diet do I follow?",
            "What did I say about my diet?",
        ),
        "dish_dislike": (
            "Which dishes do I dislike?",
            "What meals am I not keen on?",
            "What food would I rather not have?",
        ),
        "dish_like": (
            "Which dishes do I like?",
            "What did I say I enjoy eating?",
            "What meals appeal to me this time?",
        ),
        "health_goals": ("What are my health goals?", "What do I want from my food, health-wise?"),
        "ingredient_availability": (
            "Which ingredients do I have?",
            "What have I got in the kitchen?",
            "What can I cook with?",
        ),
        "ingredient_dislike": ("Which ingredients do I dislike?", "What should be left out of my food?"),
        "ingredient_like": (
            "Which ingredients do I like?",
            "What do I like in my food?",
            "What do I enjoy cooking with?",
        ),
        "occasion_or_theme": ("What occasion is the meal for?", "What am I cooking for this time?"),
        "seasonal_ingredients": (
            "Which seasonal ingredients did I mention?",
            "What did I say about food in season?",
        ),
        "skill_level": (
            "What level of cooking suits me?",
            "How did I describe my cooking skills?",
            "How hard may a recipe be?",
        ),
        "time_availability": (
            "How much time do I have to cook?",
            "How long may the meal take?",
            "What's my cooking time?",
        ),
    },
}
