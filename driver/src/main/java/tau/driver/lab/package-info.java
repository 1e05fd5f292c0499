/**
 * The commands under {@code tau lab}, listed in {@link LabCommand}. The module {@code labs} does
 * their work.
 */
package tau.driver.lab;
