<document>
  <sentences docid="written_fh18">
    <amr id="written_fh18.1" order="1" />
    <amr id="written_fh18.2" order="2" />
    <amr id="written_fh18.3" order="3" />
    <amr id="written_fh18.4" order="4" />
    <amr id="written_fh18.5" order="5" />
    <amr id="written_fh18.6" order="6" />
    <amr id="written_fh18.7" order="7" />
    <amr id="written_fh18.8" order="8" />
    <amr id="written_fh18.9" order="9" />
    <amr id="written_fh18.10" order="10" />
    <amr id="written_fh18.11" order="11" />
    <amr id="written_fh18.12" order="12" />
    <amr id="written_fh18.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh18.1" variable="d" concept="dock-01" />
        <mention id="written_fh18.2" variable="t" concept="this" />
        <mention id="written_fh18.3" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh18.1" variable="p" concept="person" />
        <implicitrole id="written_fh18.1" parentvariable="a" parentconcept="allow-01" argument="ARG0" />
        <mention id="written_fh18.5" variable="t" concept="they" />
        <implicitrole id="written_fh18.9" parentvariable="f" parentconcept="file-01" argument="ARG3" />
        <mention id="written_fh18.10" variable="t" concept="they" />
        <mention id="written_fh18.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh18.1" variable="i" concept="i" />
        <mention id="written_fh18.3" variable="i" concept="i" />
        <mention id="written_fh18.5" variable="y" concept="you" />
        <implicitrole id="written_fh18.9" parentvariable="f" parentconcept="file-01" argument="ARG0" />
        <mention id="written_fh18.10" variable="i" concept="i" />
        <mention id="written_fh18.12" variable="y" concept="you" />
        <mention id="written_fh18.12" variable="y2" concept="you" />
        <mention id="written_fh18.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh18.3" variable="g" concept="government-organization" />
        <mention id="written_fh18.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh18.6" variable="y" concept="you" />
        <mention id="written_fh18.8" variable="y" concept="you" />
        <mention id="written_fh18.13" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh18.9" variable="f" concept="file-01" />
        <mention id="written_fh18.10" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh18.10" variable="f" concept="fire-02" />
        <mention id="written_fh18.11" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
