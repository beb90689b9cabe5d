<document>
  <sentences docid="written_fb09">
    <amr id="written_fb09.1" order="1" />
    <amr id="written_fb09.2" order="2" />
    <amr id="written_fb09.3" order="3" />
    <amr id="written_fb09.4" order="4" />
    <amr id="written_fb09.5" order="5" />
    <amr id="written_fb09.6" order="6" />
    <amr id="written_fb09.7" order="7" />
    <amr id="written_fb09.8" order="8" />
    <amr id="written_fb09.9" order="9" />
    <amr id="written_fb09.10" order="10" />
    <amr id="written_fb09.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb09.1" variable="g" concept="grader" />
        <mention id="written_fb09.3" variable="b" concept="boy" />
        <mention id="written_fb09.10" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb09.1" variable="s" concept="suspend-02" />
        <mention id="written_fb09.10" variable="s" concept="suspension-03" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb09.1" variable="f" concept="fork" />
        <mention id="written_fb09.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb09.2" variable="p2" concept="person" />
        <mention id="written_fb09.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb09.4" variable="t" concept="tolerate-01" />
        <mention id="written_fb09.5" variable="p" concept="policy-01" />
        <mention id="written_fb09.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb09.5" variable="b" concept="board" />
        <mention id="written_fb09.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb09.5" variable="w" concept="write-01" />
        <mention id="written_fb09.6" variable="w" concept="write-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb09.8" variable="i" concept="i" />
        <mention id="written_fb09.9" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
