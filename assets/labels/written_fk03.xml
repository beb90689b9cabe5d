<document>
  <sentences docid="written_fk03">
    <amr id="written_fk03.1" order="1" />
    <amr id="written_fk03.2" order="2" />
    <amr id="written_fk03.3" order="3" />
    <amr id="written_fk03.4" order="4" />
    <amr id="written_fk03.5" order="5" />
    <amr id="written_fk03.6" order="6" />
    <amr id="written_fk03.7" order="7" />
    <amr id="written_fk03.8" order="8" />
    <amr id="written_fk03.9" order="9" />
    <amr id="written_fk03.10" order="10" />
    <amr id="written_fk03.11" order="11" />
    <amr id="written_fk03.12" order="12" />
    <amr id="written_fk03.13" order="13" />
    <amr id="written_fk03.14" order="14" />
    <amr id="written_fk03.15" order="15" />
    <amr id="written_fk03.16" order="16" />
    <amr id="written_fk03.17" order="17" />
    <amr id="written_fk03.18" order="18" />
    <amr id="written_fk03.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk03.1" variable="i" concept="i" />
        <mention id="written_fk03.1" variable="i2" concept="i" />
        <mention id="written_fk03.7" variable="i" concept="i" />
        <mention id="written_fk03.11" variable="i2" concept="i" />
        <mention id="written_fk03.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk03.1" variable="a2" concept="and" />
        <mention id="written_fk03.1" variable="w" concept="we" />
        <mention id="written_fk03.3" variable="y" concept="you" />
        <mention id="written_fk03.4" variable="y" concept="you" />
        <mention id="written_fk03.10" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk03.1" variable="p" concept="person" />
        <mention id="written_fk03.7" variable="p2" concept="person" />
        <mention id="written_fk03.8" variable="h" concept="he" />
        <mention id="written_fk03.11" variable="h2" concept="he" />
        <mention id="written_fk03.18" variable="h" concept="he" />
        <implicitrole id="written_fk03.19" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <implicitrole id="written_fk03.19" parentvariable="c2" parentconcept="complain-01" argument="ARG0" />
        <implicitrole id="written_fk03.19" parentvariable="f" parentconcept="fine-04" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk03.1" variable="m" concept="marry-01" />
        <mention id="written_fk03.2" variable="i" concept="it" />
        <implicitrole id="written_fk03.3" parentvariable="c" parentconcept="congratulate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk03.4" variable="i" concept="i" />
        <mention id="written_fk03.5" variable="i" concept="i" />
        <mention id="written_fk03.6" variable="y" concept="you" />
        <mention id="written_fk03.12" variable="y" concept="you" />
        <mention id="written_fk03.13" variable="i" concept="i" />
        <mention id="written_fk03.14" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk03.4" variable="m" concept="marry-01" />
        <mention id="written_fk03.14" variable="i" concept="institution" />
        <mention id="written_fk03.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk03.5" variable="y" concept="you" />
        <mention id="written_fk03.17" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk03.7" variable="p" concept="person" />
        <mention id="written_fk03.8" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fk03.7" variable="m" concept="make-02" />
        <mention id="written_fk03.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fk03.10" variable="o" concept="one" />
        <mention id="written_fk03.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fk03.15" variable="p" concept="person" />
        <mention id="written_fk03.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fk03.16" variable="g" concept="get-out-07" />
        <mention id="written_fk03.17" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
