<document>
  <sentences docid="written_fo19">
    <amr id="written_fo19.1" order="1" />
    <amr id="written_fo19.2" order="2" />
    <amr id="written_fo19.3" order="3" />
    <amr id="written_fo19.4" order="4" />
    <amr id="written_fo19.5" order="5" />
    <amr id="written_fo19.6" order="6" />
    <amr id="written_fo19.7" order="7" />
    <amr id="written_fo19.8" order="8" />
    <amr id="written_fo19.9" order="9" />
    <amr id="written_fo19.10" order="10" />
    <amr id="written_fo19.11" order="11" />
    <amr id="written_fo19.12" order="12" />
    <amr id="written_fo19.13" order="13" />
    <amr id="written_fo19.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo19.1" variable="i" concept="i" />
        <mention id="written_fo19.1" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo19.1" variable="r" concept="referendum" />
        <mention id="written_fo19.13" variable="i" concept="it" />
        <mention id="written_fo19.14" variable="t" concept="this" />
        <implicitrole id="written_fo19.14" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo19.2" variable="y" concept="you" />
        <mention id="written_fo19.4" variable="w" concept="we" />
        <mention id="written_fo19.5" variable="w" concept="we" />
        <mention id="written_fo19.8" variable="w" concept="we" />
        <mention id="written_fo19.12" variable="y" concept="you" />
        <implicitrole id="written_fo19.13" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo19.3" variable="i" concept="i" />
        <mention id="written_fo19.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo19.3" variable="v" concept="vote-01" />
        <implicitrole id="written_fo19.3" parentvariable="h" parentconcept="have-to-do-with-04" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo19.3" variable="c" concept="country" />
        <mention id="written_fo19.12" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo19.4" variable="c2" concept="city" />
        <mention id="written_fo19.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo19.7" variable="i" concept="i" />
        <mention id="written_fo19.9" variable="i" concept="i" />
        <mention id="written_fo19.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo19.7" variable="p2" concept="person" />
        <mention id="written_fo19.8" variable="h" concept="he" />
        <mention id="written_fo19.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo19.8" variable="s2" concept="share-01" />
        <mention id="written_fo19.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fo19.8" variable="p2" concept="party" />
        <mention id="written_fo19.10" variable="t" concept="they" />
        <mention id="written_fo19.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fo19.10" variable="a" concept="and" />
        <mention id="written_fo19.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fo19.13" variable="p2" concept="power" />
        <implicitrole id="written_fo19.13" parentvariable="b" parentconcept="believe-01" argument="ARG1" />
        <implicitrole id="written_fo19.13" parentvariable="s" parentconcept="see-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fo19.13" variable="i2" concept="i" />
        <mention id="written_fo19.14" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
