<document>
  <sentences docid="written_fg01">
    <amr id="written_fg01.1" order="1" />
    <amr id="written_fg01.2" order="2" />
    <amr id="written_fg01.3" order="3" />
    <amr id="written_fg01.4" order="4" />
    <amr id="written_fg01.5" order="5" />
    <amr id="written_fg01.6" order="6" />
    <amr id="written_fg01.7" order="7" />
    <amr id="written_fg01.8" order="8" />
    <amr id="written_fg01.9" order="9" />
    <amr id="written_fg01.10" order="10" />
    <amr id="written_fg01.11" order="11" />
    <amr id="written_fg01.12" order="12" />
    <amr id="written_fg01.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg01.1" variable="i" concept="i" />
        <mention id="written_fg01.2" variable="i" concept="i" />
        <mention id="written_fg01.4" variable="i" concept="i" />
        <mention id="written_fg01.5" variable="i" concept="i" />
        <mention id="written_fg01.6" variable="i" concept="i" />
        <mention id="written_fg01.8" variable="i2" concept="i" />
        <mention id="written_fg01.9" variable="i" concept="i" />
        <mention id="written_fg01.11" variable="b" concept="blogger" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg01.1" variable="p" concept="pork" />
        <mention id="written_fg01.2" variable="i2" concept="it" />
        <implicitrole id="written_fg01.2" parentvariable="r" parentconcept="rise-01" argument="ARG1" />
        <mention id="written_fg01.3" variable="m" concept="meat" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg01.1" variable="r" concept="rise-01" />
        <mention id="written_fg01.2" variable="r" concept="rise-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg01.2" variable="w" concept="woman" />
        <mention id="written_fg01.3" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg01.4" variable="p" concept="person" />
        <mention id="written_fg01.5" variable="g" concept="gentleman" />
        <mention id="written_fg01.6" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg01.5" variable="m" concept="market" />
        <mention id="written_fg01.6" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg01.7" variable="p" concept="percentage-entity" />
        <mention id="written_fg01.8" variable="f" concept="figure" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg01.9" variable="c" concept="cut-01" />
        <mention id="written_fg01.10" variable="r" concept="reform-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
