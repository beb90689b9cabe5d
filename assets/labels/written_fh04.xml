<document>
  <sentences docid="written_fh04">
    <amr id="written_fh04.1" order="1" />
    <amr id="written_fh04.2" order="2" />
    <amr id="written_fh04.3" order="3" />
    <amr id="written_fh04.4" order="4" />
    <amr id="written_fh04.5" order="5" />
    <amr id="written_fh04.6" order="6" />
    <amr id="written_fh04.7" order="7" />
    <amr id="written_fh04.8" order="8" />
    <amr id="written_fh04.9" order="9" />
    <amr id="written_fh04.10" order="10" />
    <amr id="written_fh04.11" order="11" />
    <amr id="written_fh04.12" order="12" />
    <amr id="written_fh04.13" order="13" />
    <amr id="written_fh04.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh04.1" variable="w" concept="we" />
        <mention id="written_fh04.2" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh04.1" variable="a3" concept="animal" />
        <mention id="written_fh04.2" variable="h" concept="he" />
        <mention id="written_fh04.4" variable="h2" concept="he" />
        <mention id="written_fh04.5" variable="h" concept="he" />
        <mention id="written_fh04.6" variable="h2" concept="he" />
        <mention id="written_fh04.7" variable="h" concept="he" />
        <mention id="written_fh04.13" variable="h" concept="he" />
        <mention id="written_fh04.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh04.1" variable="c" concept="cat" />
        <mention id="written_fh04.3" variable="s" concept="she" />
        <mention id="written_fh04.5" variable="s" concept="she" />
        <implicitrole id="written_fh04.5" parentvariable="c" parentconcept="chase-01" argument="ARG1" />
        <mention id="written_fh04.6" variable="s" concept="she" />
        <mention id="written_fh04.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh04.1" variable="g" concept="go-02" />
        <mention id="written_fh04.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh04.2" variable="r" concept="rescue-01" />
        <implicitrole id="written_fh04.7" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="written_fh04.13" variable="r2" concept="rescue-01" />
        <implicitrole id="written_fh04.13" parentvariable="a2" parentconcept="admit-01" argument="ARG0" />
        <mention id="written_fh04.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh04.2" variable="t2" concept="test-01" />
        <mention id="written_fh04.13" variable="t" concept="test-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh04.4" variable="i" concept="i" />
        <mention id="written_fh04.6" variable="i" concept="i" />
        <mention id="written_fh04.13" variable="i" concept="i" />
        <mention id="written_fh04.14" variable="i" concept="i" />
        <implicitrole id="written_fh04.14" parentvariable="s" parentconcept="speak-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh04.7" variable="i" concept="i" />
        <mention id="written_fh04.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fh04.10" variable="i" concept="i" />
        <mention id="written_fh04.11" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
