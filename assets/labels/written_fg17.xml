<document>
  <sentences docid="written_fg17">
    <amr id="written_fg17.1" order="1" speaker="Wen" />
    <amr id="written_fg17.2" order="2" speaker="Wen" />
    <amr id="written_fg17.3" order="3" speaker="Old Cat" />
    <amr id="written_fg17.4" order="4" speaker="Wen" />
    <amr id="written_fg17.5" order="5" speaker="Old Cat" />
    <amr id="written_fg17.6" order="6" speaker="Blue Sky 88" />
    <amr id="written_fg17.7" order="7" speaker="Blue Sky 88" />
    <amr id="written_fg17.8" order="8" speaker="Wen" />
    <amr id="written_fg17.9" order="9" speaker="Old Cat" />
    <amr id="written_fg17.10" order="10" speaker="Old Cat" />
    <amr id="written_fg17.11" order="11" speaker="Wen" />
    <amr id="written_fg17.12" order="12" speaker="Blue Sky 88" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg17.1" variable="i" concept="i" />
        <mention id="written_fg17.8" variable="i" concept="i" />
        <mention id="written_fg17.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg17.2" variable="b" concept="bureau" />
        <mention id="written_fg17.4" variable="w" concept="we" />
        <mention id="written_fg17.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg17.2" variable="a" concept="air" />
        <mention id="written_fg17.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg17.3" variable="t" concept="they" />
        <mention id="written_fg17.3" variable="b" concept="both" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg17.4" variable="m" concept="measure-01" />
        <implicitrole id="written_fg17.5" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg17.6" variable="t" concept="this" />
        <mention id="written_fg17.6" variable="s" concept="stage" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg17.7" variable="y" concept="you" />
        <mention id="written_fg17.7" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg17.8" variable="p" concept="person" />
        <mention id="written_fg17.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fg17.9" variable="m2" concept="mill" />
        <mention id="written_fg17.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fg17.9" variable="f2" concept="family" />
        <mention id="written_fg17.10" variable="t" concept="they" />
        <mention id="written_fg17.11" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
