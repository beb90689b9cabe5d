<document>
  <sentences docid="written_fh25">
    <amr id="written_fh25.1" order="1" />
    <amr id="written_fh25.2" order="2" />
    <amr id="written_fh25.3" order="3" />
    <amr id="written_fh25.4" order="4" />
    <amr id="written_fh25.5" order="5" />
    <amr id="written_fh25.6" order="6" />
    <amr id="written_fh25.7" order="7" />
    <amr id="written_fh25.8" order="8" />
    <amr id="written_fh25.9" order="9" />
    <amr id="written_fh25.10" order="10" />
    <amr id="written_fh25.11" order="11" />
    <amr id="written_fh25.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh25.1" variable="d" concept="dog" />
        <mention id="written_fh25.3" variable="i2" concept="it" />
        <mention id="written_fh25.4" variable="i" concept="it" />
        <mention id="written_fh25.11" variable="t" concept="thing" />
        <mention id="written_fh25.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh25.1" variable="b" concept="bark-01" />
        <mention id="written_fh25.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh25.1" variable="p" concept="person" />
        <mention id="written_fh25.3" variable="t2" concept="they" />
        <implicitrole id="written_fh25.8" parentvariable="s" parentconcept="serve-02" argument="ARG2" />
        <implicitrole id="written_fh25.9" parentvariable="d2" parentconcept="dispute-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh25.1" variable="h" concept="home" />
        <mention id="written_fh25.4" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh25.2" variable="i" concept="i" />
        <mention id="written_fh25.3" variable="i" concept="i" />
        <mention id="written_fh25.5" variable="y" concept="you" />
        <mention id="written_fh25.9" variable="y" concept="you" />
        <mention id="written_fh25.10" variable="i" concept="i" />
        <mention id="written_fh25.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh25.3" variable="p3" concept="person" />
        <mention id="written_fh25.4" variable="h" concept="he" />
        <mention id="written_fh25.5" variable="h" concept="he" />
        <mention id="written_fh25.10" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh25.6" variable="w" concept="we" />
        <mention id="written_fh25.7" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh25.6" variable="d" concept="do-02" />
        <mention id="written_fh25.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fh25.7" variable="g" concept="get-04" />
        <mention id="written_fh25.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fh25.10" variable="p2" concept="person" />
        <mention id="written_fh25.11" variable="s2" concept="she" />
        <implicitrole id="written_fh25.12" parentvariable="a" parentconcept="agree-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
