package dev.linklet.contract.campaign;

/** The body that stores a campaign's recipe. */
public record CampaignEdit(Recipe recipe) {}
