<document>
  <sentences docid="written_fh02">
    <amr id="written_fh02.1" order="1" />
    <amr id="written_fh02.2" order="2" />
    <amr id="written_fh02.3" order="3" />
    <amr id="written_fh02.4" order="4" />
    <amr id="written_fh02.5" order="5" />
    <amr id="written_fh02.6" order="6" />
    <amr id="written_fh02.7" order="7" />
    <amr id="written_fh02.8" order="8" />
    <amr id="written_fh02.9" order="9" />
    <amr id="written_fh02.10" order="10" />
    <amr id="written_fh02.11" order="11" />
    <amr id="written_fh02.12" order="12" />
    <amr id="written_fh02.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh02.1" variable="i" concept="i" />
        <mention id="written_fh02.2" variable="i" concept="i" />
        <mention id="written_fh02.3" variable="i" concept="i" />
        <implicitrole id="written_fh02.7" parentvariable="s" parentconcept="send-01" argument="ARG0" />
        <implicitrole id="written_fh02.7" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <mention id="written_fh02.8" variable="y" concept="you" />
        <mention id="written_fh02.9" variable="i" concept="i" />
        <mention id="written_fh02.10" variable="y" concept="you" />
        <mention id="written_fh02.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh02.1" variable="p" concept="person" />
        <mention id="written_fh02.3" variable="s2" concept="she" />
        <mention id="written_fh02.6" variable="s" concept="she" />
        <mention id="written_fh02.7" variable="s2" concept="she" />
        <mention id="written_fh02.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh02.1" variable="k" concept="keep-01" />
        <mention id="written_fh02.11" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh02.1" variable="c" concept="carpet" />
        <mention id="written_fh02.2" variable="c" concept="carpet" />
        <mention id="written_fh02.11" variable="t3" concept="thing" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh02.2" variable="m" concept="move-01" />
        <mention id="written_fh02.8" variable="m" concept="move-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh02.9" variable="p" concept="person" />
        <mention id="written_fh02.9" variable="p2" concept="person" />
        <mention id="written_fh02.10" variable="h" concept="he" />
        <mention id="written_fh02.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh02.9" variable="s" concept="some" />
        <mention id="written_fh02.13" variable="p" concept="picture" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh02.11" variable="i" concept="i" />
        <mention id="written_fh02.11" variable="i2" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
