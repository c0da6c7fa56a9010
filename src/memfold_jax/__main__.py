from memfold_jax.cli import main

main()
