<document>
  <sentences docid="written_fh26">
    <amr id="written_fh26.1" order="1" />
    <amr id="written_fh26.2" order="2" />
    <amr id="written_fh26.3" order="3" />
    <amr id="written_fh26.4" order="4" />
    <amr id="written_fh26.5" order="5" />
    <amr id="written_fh26.6" order="6" />
    <amr id="written_fh26.7" order="7" />
    <amr id="written_fh26.8" order="8" />
    <amr id="written_fh26.9" order="9" />
    <amr id="written_fh26.10" order="10" />
    <amr id="written_fh26.11" order="11" />
    <amr id="written_fh26.12" order="12" />
    <amr id="written_fh26.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh26.1" variable="i" concept="i" />
        <mention id="written_fh26.2" variable="i" concept="i" />
        <implicitrole id="written_fh26.2" parentvariable="b" parentconcept="ban-01" argument="ARG2" />
        <mention id="written_fh26.3" variable="i" concept="i" />
        <mention id="written_fh26.4" variable="y" concept="you" />
        <mention id="written_fh26.5" variable="y" concept="you" />
        <implicitrole id="written_fh26.6" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <implicitrole id="written_fh26.6" parentvariable="p" parentconcept="plead-01" argument="ARG0" />
        <mention id="written_fh26.8" variable="i" concept="i" />
        <mention id="written_fh26.10" variable="y" concept="you" />
        <mention id="written_fh26.12" variable="i" concept="i" />
        <mention id="written_fh26.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh26.3" variable="p" concept="person" />
        <mention id="written_fh26.3" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh26.3" variable="s" concept="say-01" />
        <mention id="written_fh26.4" variable="t" concept="that" />
        <mention id="written_fh26.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh26.8" variable="a" concept="and" />
        <mention id="written_fh26.9" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
