<document>
  <sentences docid="written_fq06">
    <amr id="written_fq06.1" order="1" />
    <amr id="written_fq06.2" order="2" />
    <amr id="written_fq06.3" order="3" />
    <amr id="written_fq06.4" order="4" />
    <amr id="written_fq06.5" order="5" />
    <amr id="written_fq06.6" order="6" />
    <amr id="written_fq06.7" order="7" />
    <amr id="written_fq06.8" order="8" />
    <amr id="written_fq06.9" order="9" />
    <amr id="written_fq06.10" order="10" />
    <amr id="written_fq06.11" order="11" />
    <amr id="written_fq06.12" order="12" />
    <amr id="written_fq06.13" order="13" />
    <amr id="written_fq06.14" order="14" />
    <amr id="written_fq06.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq06.1" variable="w" concept="we" />
        <mention id="written_fq06.15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq06.1" variable="d" concept="dog" />
        <mention id="written_fq06.2" variable="a3" concept="animal" />
        <mention id="written_fq06.4" variable="h" concept="he" />
        <mention id="written_fq06.4" variable="h2" concept="he" />
        <mention id="written_fq06.5" variable="i2" concept="it" />
        <mention id="written_fq06.8" variable="h" concept="he" />
        <mention id="written_fq06.13" variable="h" concept="he" />
        <mention id="written_fq06.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq06.1" variable="p" concept="put-01" />
        <mention id="written_fq06.1" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq06.1" variable="i" concept="i" />
        <mention id="written_fq06.3" variable="i" concept="i" />
        <mention id="written_fq06.4" variable="i" concept="i" />
        <mention id="written_fq06.5" variable="i" concept="i" />
        <mention id="written_fq06.8" variable="y" concept="you" />
        <mention id="written_fq06.11" variable="y" concept="you" />
        <mention id="written_fq06.12" variable="i" concept="i" />
        <mention id="written_fq06.12" variable="i3" concept="i" />
        <mention id="written_fq06.13" variable="i" concept="i" />
        <mention id="written_fq06.14" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq06.2" variable="s3" concept="surgery-01" />
        <mention id="written_fq06.3" variable="i2" concept="it" />
        <mention id="written_fq06.7" variable="o" concept="operate-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq06.4" variable="r" concept="room" />
        <mention id="written_fq06.8" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq06.5" variable="p" concept="person" />
        <mention id="written_fq06.11" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq06.9" variable="p" concept="pay-01" />
        <implicitrole id="written_fq06.9" parentvariable="g" parentconcept="guilty-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq06.9" variable="i" concept="i" />
        <mention id="written_fq06.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fq06.13" variable="p" concept="person" />
        <mention id="written_fq06.14" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
