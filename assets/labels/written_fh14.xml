<document>
  <sentences docid="written_fh14">
    <amr id="written_fh14.1" order="1" />
    <amr id="written_fh14.2" order="2" />
    <amr id="written_fh14.3" order="3" />
    <amr id="written_fh14.4" order="4" />
    <amr id="written_fh14.5" order="5" />
    <amr id="written_fh14.6" order="6" />
    <amr id="written_fh14.7" order="7" />
    <amr id="written_fh14.8" order="8" />
    <amr id="written_fh14.9" order="9" />
    <amr id="written_fh14.10" order="10" />
    <amr id="written_fh14.11" order="11" />
    <amr id="written_fh14.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_fh14.1" parentvariable="o" parentconcept="order-02" argument="ARG0" />
        <implicitrole id="written_fh14.1" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_fh14.3" variable="i" concept="i" />
        <mention id="written_fh14.4" variable="i" concept="i" />
        <mention id="written_fh14.5" variable="y" concept="you" />
        <mention id="written_fh14.6" variable="y" concept="you" />
        <mention id="written_fh14.7" variable="i" concept="i" />
        <mention id="written_fh14.8" variable="y" concept="you" />
        <mention id="written_fh14.10" variable="y" concept="you" />
        <mention id="written_fh14.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh14.1" variable="s" concept="sofa" />
        <mention id="written_fh14.2" variable="i" concept="it" />
        <implicitrole id="written_fh14.3" parentvariable="d" parentconcept="deliver-01" argument="ARG1" />
        <implicitrole id="written_fh14.4" parentvariable="m" parentconcept="manufacture-01" argument="ARG1" />
        <mention id="written_fh14.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_fh14.1" parentvariable="o" parentconcept="order-02" argument="ARG3" />
        <implicitrole id="written_fh14.1" parentvariable="p" parentconcept="promise-01" argument="ARG0" />
        <mention id="written_fh14.4" variable="s2" concept="shop" />
        <mention id="written_fh14.5" variable="s" concept="shop" />
        <mention id="written_fh14.6" variable="t3" concept="they" />
        <implicitrole id="written_fh14.6" parentvariable="c" parentconcept="collect-01" argument="ARG0" />
        <mention id="written_fh14.7" variable="t" concept="they" />
        <implicitrole id="written_fh14.10" parentvariable="s" parentconcept="say-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh14.2" variable="c2" concept="color" />
        <mention id="written_fh14.8" variable="c" concept="color" />
        <mention id="written_fh14.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh14.11" variable="e" concept="email-01" />
        <mention id="written_fh14.11" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
