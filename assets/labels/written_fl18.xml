<document>
  <sentences docid="written_fl18">
    <amr id="written_fl18.1" order="1" />
    <amr id="written_fl18.2" order="2" />
    <amr id="written_fl18.3" order="3" />
    <amr id="written_fl18.4" order="4" />
    <amr id="written_fl18.5" order="5" />
    <amr id="written_fl18.6" order="6" />
    <amr id="written_fl18.7" order="7" />
    <amr id="written_fl18.8" order="8" />
    <amr id="written_fl18.9" order="9" />
    <amr id="written_fl18.10" order="10" />
    <amr id="written_fl18.11" order="11" />
    <amr id="written_fl18.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl18.1" variable="w" concept="we" />
        <mention id="written_fl18.2" variable="w" concept="we" />
        <mention id="written_fl18.11" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl18.1" variable="b" concept="bedbug" />
        <implicitrole id="written_fl18.3" parentvariable="h" parentconcept="have-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl18.1" variable="c" concept="company" />
        <implicitrole id="written_fl18.4" parentvariable="e" parentconcept="evict-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl18.2" variable="c" concept="couple" />
        <mention id="written_fl18.3" variable="t2" concept="they" />
        <mention id="written_fl18.4" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl18.3" variable="y" concept="you" />
        <implicitrole id="written_fl18.4" parentvariable="a" parentconcept="admit-01" argument="ARG2" />
        <mention id="written_fl18.6" variable="y" concept="you" />
        <mention id="written_fl18.8" variable="i" concept="i" />
        <implicitrole id="written_fl18.10" parentvariable="p" parentconcept="put-01" argument="ARG0" />
        <implicitrole id="written_fl18.10" parentvariable="c" parentconcept="copy-01" argument="ARG0" />
        <mention id="written_fl18.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl18.3" variable="h" concept="have-03" />
        <mention id="written_fl18.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl18.6" variable="p" concept="person" />
        <mention id="written_fl18.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl18.6" variable="a" concept="ask-01" />
        <mention id="written_fl18.8" variable="a2" concept="ask-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fl18.8" variable="s" concept="say-01" />
        <mention id="written_fl18.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fl18.11" variable="i2" concept="invite-01" />
        <implicitrole id="written_fl18.12" parentvariable="s2" parentconcept="same-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
