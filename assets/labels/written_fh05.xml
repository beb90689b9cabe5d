<document>
  <sentences docid="written_fh05">
    <amr id="written_fh05.1" order="1" />
    <amr id="written_fh05.2" order="2" />
    <amr id="written_fh05.3" order="3" />
    <amr id="written_fh05.4" order="4" />
    <amr id="written_fh05.5" order="5" />
    <amr id="written_fh05.6" order="6" />
    <amr id="written_fh05.7" order="7" />
    <amr id="written_fh05.8" order="8" />
    <amr id="written_fh05.9" order="9" />
    <amr id="written_fh05.10" order="10" />
    <amr id="written_fh05.11" order="11" />
    <amr id="written_fh05.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh05.1" variable="l" concept="laptop" />
        <implicitrole id="written_fh05.1" parentvariable="s" parentconcept="spill-01" argument="ARG2" />
        <mention id="written_fh05.2" variable="i2" concept="it" />
        <mention id="written_fh05.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh05.1" variable="i" concept="i" />
        <mention id="written_fh05.1" variable="i2" concept="i" />
        <mention id="written_fh05.2" variable="i" concept="i" />
        <mention id="written_fh05.3" variable="y" concept="you" />
        <mention id="written_fh05.4" variable="y" concept="you" />
        <mention id="written_fh05.5" variable="y" concept="you" />
        <mention id="written_fh05.7" variable="y" concept="you" />
        <mention id="written_fh05.9" variable="y" concept="you" />
        <mention id="written_fh05.11" variable="i" concept="i" />
        <mention id="written_fh05.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh05.1" variable="w" concept="work-01" />
        <mention id="written_fh05.8" variable="f" concept="file" />
        <mention id="written_fh05.11" variable="e" concept="everything" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh05.2" variable="t2" concept="turn-on-13" />
        <mention id="written_fh05.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh05.6" variable="d" concept="drive" />
        <mention id="written_fh05.7" variable="i" concept="it" />
        <implicitrole id="written_fh05.8" parentvariable="r" parentconcept="recover-02" argument="ARG2" />
        <mention id="written_fh05.11" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh05.7" variable="c" concept="caddy" />
        <mention id="written_fh05.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh05.7" variable="a" concept="and" />
        <mention id="written_fh05.9" variable="t" concept="thing" />
        <mention id="written_fh05.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh05.8" variable="g" concept="guy" />
        <mention id="written_fh05.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fh05.9" variable="i" concept="i" />
        <mention id="written_fh05.11" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
