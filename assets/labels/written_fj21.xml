<document>
  <sentences docid="written_fj21">
    <amr id="written_fj21.1" order="1" />
    <amr id="written_fj21.2" order="2" />
    <amr id="written_fj21.3" order="3" />
    <amr id="written_fj21.4" order="4" />
    <amr id="written_fj21.5" order="5" />
    <amr id="written_fj21.6" order="6" />
    <amr id="written_fj21.7" order="7" />
    <amr id="written_fj21.8" order="8" />
    <amr id="written_fj21.9" order="9" />
    <amr id="written_fj21.10" order="10" />
    <amr id="written_fj21.11" order="11" />
    <amr id="written_fj21.12" order="12" />
    <amr id="written_fj21.13" order="13" />
    <amr id="written_fj21.14" order="14" />
    <amr id="written_fj21.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj21.1" variable="t" concept="thing" />
        <implicitrole id="written_fj21.3" parentvariable="h" parentconcept="have-to-do-with-04" argument="ARG1" />
        <mention id="written_fj21.6" variable="i" concept="it" />
        <mention id="written_fj21.8" variable="i2" concept="it" />
        <mention id="written_fj21.10" variable="t" concept="this" />
        <mention id="written_fj21.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj21.1" variable="i2" concept="i" />
        <mention id="written_fj21.3" variable="y" concept="you" />
        <mention id="written_fj21.4" variable="y" concept="you" />
        <mention id="written_fj21.5" variable="i" concept="i" />
        <mention id="written_fj21.14" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj21.1" variable="b" concept="bill-01" />
        <mention id="written_fj21.3" variable="b" concept="bill" />
        <mention id="written_fj21.14" variable="b2" concept="bill" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_fj21.2" parentvariable="p" parentconcept="promise-01" argument="ARG0" />
        <mention id="written_fj21.6" variable="p" concept="person" />
        <mention id="written_fj21.6" variable="t" concept="they" />
        <mention id="written_fj21.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj21.2" variable="w" concept="we" />
        <mention id="written_fj21.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj21.4" variable="c" concept="compensate-01" />
        <mention id="written_fj21.4" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj21.6" variable="h" concept="have-03" />
        <mention id="written_fj21.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj21.10" variable="s" concept="smelter" />
        <mention id="written_fj21.11" variable="i" concept="it" />
        <mention id="written_fj21.12" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fj21.10" variable="p2" concept="person" />
        <mention id="written_fj21.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fj21.10" variable="s3" concept="straw" />
        <mention id="written_fj21.12" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fj21.14" variable="i" concept="i" />
        <mention id="written_fj21.15" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
