"""Human Interface: Be a Better Human, by Postindustrial Games."""
