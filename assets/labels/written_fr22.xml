<document>
  <sentences docid="written_fr22">
    <amr id="written_fr22.1" order="1" />
    <amr id="written_fr22.2" order="2" />
    <amr id="written_fr22.3" order="3" />
    <amr id="written_fr22.4" order="4" />
    <amr id="written_fr22.5" order="5" />
    <amr id="written_fr22.6" order="6" />
    <amr id="written_fr22.7" order="7" />
    <amr id="written_fr22.8" order="8" />
    <amr id="written_fr22.9" order="9" />
    <amr id="written_fr22.10" order="10" />
    <amr id="written_fr22.11" order="11" />
    <amr id="written_fr22.12" order="12" />
    <amr id="written_fr22.13" order="13" />
    <amr id="written_fr22.14" order="14" />
    <amr id="written_fr22.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr22.1" variable="i" concept="i" />
        <mention id="written_fr22.2" variable="i2" concept="i" />
        <mention id="written_fr22.3" variable="i" concept="i" />
        <mention id="written_fr22.7" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr22.1" variable="p2" concept="price-01" />
        <mention id="written_fr22.1" variable="i2" concept="idea" />
        <mention id="written_fr22.6" variable="m" concept="measure-02" />
        <implicitrole id="written_fr22.6" parentvariable="d" parentconcept="differ-02" argument="ARG1" />
        <mention id="written_fr22.9" variable="t2" concept="this" />
        <implicitrole id="written_fr22.9" parentvariable="d" parentconcept="dream-up-02" argument="ARG1" />
        <mention id="written_fr22.12" variable="i" concept="it" />
        <mention id="written_fr22.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr22.1" variable="c3" concept="city" />
        <implicitrole id="written_fr22.2" parentvariable="r" parentconcept="retreat-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr22.1" variable="d" concept="drop-05" />
        <mention id="written_fr22.2" variable="r" concept="retreat-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr22.3" variable="w2" concept="we" />
        <mention id="written_fr22.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr22.4" variable="w2" concept="woman" />
        <mention id="written_fr22.5" variable="s" concept="she" />
        <mention id="written_fr22.7" variable="s2" concept="she" />
        <mention id="written_fr22.8" variable="s" concept="she" />
        <mention id="written_fr22.11" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr22.5" variable="d" concept="drink-01" />
        <implicitrole id="written_fr22.7" parentvariable="s" parentconcept="stop-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr22.5" variable="c" concept="cider" />
        <mention id="written_fr22.6" variable="t3" concept="that" />
        <mention id="written_fr22.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr22.7" variable="s" concept="stop-01" />
        <implicitrole id="written_fr22.8" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr22.14" variable="a3" concept="association" />
        <implicitrole id="written_fr22.14" parentvariable="c3" parentconcept="case-03" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
